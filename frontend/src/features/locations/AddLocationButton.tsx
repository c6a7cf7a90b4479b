import { t } from '@lingui/core/macro';
import AddIcon from '@mui/icons-material/Add';
import Button from '@mui/material/Button';
import { type ReactElement, useState } from 'react';
import { useCanEdit } from '../../lib/useCollection';
import { LocationDialog } from './LocationDialog';
import type { LocationNameFragment } from './locations.generated';

export function AddLocationButton({ parent = null }: { parent?: LocationNameFragment | null }): ReactElement | null {
  const [open, setOpen] = useState(false);
  if (!useCanEdit()) return null;
  return (
    <>
      <Button variant={parent ? 'outlined' : 'contained'} startIcon={<AddIcon />} onClick={() => setOpen(true)}>
        {parent ? t`Location inside` : t`Add a location`}
      </Button>
      <LocationDialog open={open} start={{ name: '', parent }} onClose={() => setOpen(false)} />
    </>
  );
}
