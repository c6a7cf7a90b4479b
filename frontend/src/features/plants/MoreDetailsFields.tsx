import { PLANT_STATUS_LABELS } from '@contract/vocabulary';
import { t } from '@lingui/core/macro';
import CollapseIcon from '@mui/icons-material/ExpandLess';
import ExpandIcon from '@mui/icons-material/ExpandMore';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { useFormikContext } from 'formik';
import { type ReactElement, useState } from 'react';
import { FieldRow } from '../../ui/FieldRow';
import { FormSelect, FormSwitch, FormTextField } from '../../ui/fields';
import { FormChips } from '../../ui/listFields';
import { labelledOptions } from '../../ui/options';
import { ExtraFields } from './ExtraFields';
import type { PlantValues } from './plantValues';
import { useWordsInUse } from './useWordsInUse';

const FOLDED_FIELDS = ['number', 'quantity', 'status', 'tags', 'publicNote', 'extraFields'] as const;

function Fields(): ReactElement {
  return (
    <Stack spacing={2} sx={{ pt: 2 }}>
      <FieldRow minWidth={140}>
        <FormSelect name="status" label={t`Status`} options={labelledOptions(PLANT_STATUS_LABELS)} />
        <FormTextField name="quantity" label={t`Quantity`} slotProps={{ htmlInput: { inputMode: 'numeric' } }} />
        <FormTextField name="number" label={t`Number`} helperText={t`Empty: automatic`} />
      </FieldRow>
      <FormChips name="tags" label={t`Tags`} suggestions={useWordsInUse().tags} />
      <FormTextField
        name="publicNote"
        label={t`Public note`}
        multiline
        minRows={2}
        helperText={t`Shown to anyone who scans the plant's code`}
      />
      <FormSwitch name="isPublic" label={t`Its QR code opens a public page`} />
      <ExtraFields />
    </Stack>
  );
}

/** The fields that most plants do without. They unfold by themselves when one of them is at fault. */
export function MoreDetailsFields(): ReactElement {
  const { errors } = useFormikContext<PlantValues>();
  const [isOpen, setOpen] = useState(false);
  if (!isOpen && FOLDED_FIELDS.some((field) => errors[field])) setOpen(true);

  return (
    <div>
      <Button
        aria-expanded={isOpen}
        endIcon={isOpen ? <CollapseIcon /> : <ExpandIcon />}
        onClick={() => setOpen(!isOpen)}
      >
        {t`More details`}
      </Button>
      {isOpen && <Fields />}
    </div>
  );
}
