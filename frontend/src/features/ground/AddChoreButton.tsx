import type { Day } from '@contract/days';
import { t } from '@lingui/core/macro';
import AddTaskIcon from '@mui/icons-material/AddTaskOutlined';
import Button from '@mui/material/Button';
import { type ReactElement, useState } from 'react';
import { ForEditors } from '../../ui/ForEditors';
import { ChoreDialog } from './ChoreDialog';
import type { Place } from './PlaceField';

export function AddChoreButton(start: { place?: Place; day?: Day }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <ForEditors>
      <Button size="small" startIcon={<AddTaskIcon />} onClick={() => setOpen(true)}>
        {t`Add a task`}
      </Button>
      {isOpen && <ChoreDialog {...start} onClose={() => setOpen(false)} />}
    </ForEditors>
  );
}
