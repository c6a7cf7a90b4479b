import { t } from '@lingui/core/macro';
import EditIcon from '@mui/icons-material/EditOutlined';
import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { ForEditors } from '../../ui/ForEditors';
import { EditPlantForm } from './EditPlantForm';
import type { PlantFact } from './plantFacts';
import type { PlantDetailsFragment } from './plants.generated';

interface EditableFactProps {
  plant: PlantDetailsFragment;
  fact: PlantFact;
  startsOpen?: boolean;
}

// eslint-disable-next-line lingui/no-unlocalized-strings -- It is a selector
const CONTROLS = 'input:not([aria-hidden]), textarea, [role=combobox]';

/** A value with a pencil beside it, which turns it into its control. Enter saves, and Escape cancels. */
export function EditableFact({ plant, fact, startsOpen = false }: EditableFactProps): ReactElement {
  // Undefined until it is first opened, so that the page does not load with the focus here.
  const [isOpen, setOpen] = useState<boolean | undefined>(startsOpen || undefined);
  const frame = useRef<HTMLElement>(null);
  useEffect(() => {
    if (isOpen !== undefined) frame.current?.querySelector<HTMLElement>(isOpen ? CONTROLS : 'button')?.focus();
  }, [isOpen]);

  if (isOpen) {
    return (
      <Box ref={frame} sx={{ pt: 1, whiteSpace: 'normal' }} onKeyDown={({ key }) => key === 'Escape' && setOpen(false)}>
        <EditPlantForm plant={plant} onDone={() => setOpen(false)}>
          {fact.editor}
        </EditPlantForm>
      </Box>
    );
  }
  return (
    <Box ref={frame} sx={{ display: 'flex', alignItems: 'start', justifyContent: 'space-between' }}>
      <Box sx={{ minWidth: 0 }}>{fact.value || '–'}</Box>
      <ForEditors>
        <IconButton
          aria-label={t`Change ${{ name: fact.label }}`}
          sx={{ my: -1.25, mr: -1 }}
          onClick={() => setOpen(true)}
        >
          <EditIcon sx={{ fontSize: 18 }} />
        </IconButton>
      </ForEditors>
    </Box>
  );
}
