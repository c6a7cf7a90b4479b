import { t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import { type ReactElement, useState } from 'react';
import type { VarietyDetailsFragment } from './varieties.generated';
import { EditVarietyDialog } from './VarietyDialog';

interface EditVarietyButtonProps {
  variety: VarietyDetailsFragment;
  onSaved?: (variety: VarietyDetailsFragment) => void;
}

/** Shows only to someone who may edit the variety. */
export function EditVarietyButton({ variety, onSaved }: EditVarietyButtonProps): ReactElement | null {
  const [open, setOpen] = useState(false);
  if (!variety.canEdit) return null;
  return (
    <>
      <Button size="small" onClick={() => setOpen(true)}>
        {t`Edit variety`}
      </Button>
      <EditVarietyDialog open={open} variety={variety} onClose={() => setOpen(false)} onSaved={onSaved} />
    </>
  );
}
