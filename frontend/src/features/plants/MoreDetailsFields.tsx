import { PLANT_STATUS_LABELS } from '@contract/vocabulary';
import { t } from '@lingui/core/macro';
import CollapseIcon from '@mui/icons-material/ExpandLess';
import ExpandIcon from '@mui/icons-material/ExpandMore';
import Button from '@mui/material/Button';
import Link from '@mui/material/Link';
import Stack from '@mui/material/Stack';
import { useFormikContext } from 'formik';
import { type ReactElement, useState } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { paths } from '../../lib/paths';
import { FieldRow } from '../../ui/FieldRow';
import { FormSelect, FormSwitch, FormTextField } from '../../ui/fields';
import { FormChips } from '../../ui/listFields';
import { labelledOptions } from '../../ui/options';
import { ExtraFields } from './ExtraFields';
import { FormPartialDate } from './FormPartialDate';
import { PacketFields } from './PacketFields';
import { PlantNumberField } from './PlantNumberField';
import type { PlantValues } from './plantValues';
import { useWordsInUse } from './useWordsInUse';

const FOLDED_FIELDS = [
  'number',
  'quantity',
  'status',
  'tags',
  'publicNote',
  'extraFields',
  'acquiredDate',
  'plantedAbout',
  'formerNames',
  'packetYear',
  'sowBy',
  'seedStock',
] as const;

function Fields(): ReactElement {
  const { values, initialValues } = useFormikContext<PlantValues>();
  // What was typed stays in sight when the status changes, since it is still saved.
  const isPacket = values.status === 'SEED' || Boolean(values.packetYear + values.sowBy + values.seedStock);
  return (
    <Stack spacing={2} sx={{ pt: 2 }}>
      <FieldRow minWidth={140}>
        <FormSelect name="status" label={t`Status`} options={labelledOptions(PLANT_STATUS_LABELS)} />
        <FormTextField name="quantity" label={t`Quantity`} slotProps={{ htmlInput: { inputMode: 'numeric' } }} />
        <PlantNumberField />
      </FieldRow>
      {isPacket && <PacketFields />}
      <FieldRow>
        <FormPartialDate name="acquiredDate" label={t`Acquired`} />
        {!values.plantedDate && <FormPartialDate name="plantedAbout" label={t`Planted, if the day is not known`} />}
      </FieldRow>
      {initialValues.formerNames.length > 0 && <FormChips name="formerNames" label={t`Former names`} />}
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
      <Link
        component={RouterLink}
        to={paths.fields}
        variant="body2"
        sx={{ alignSelf: 'start', py: 1.5 }}
      >{t`Set up fields and numbering`}</Link>
    </Stack>
  );
}

/** The fields that most plants do without. They unfold by themselves when one of them is at fault. */
export function MoreDetailsFields(): ReactElement {
  const { errors, initialValues } = useFormikContext<PlantValues>();
  const [isOpen, setOpen] = useState(initialValues.plantedAbout !== '' || initialValues.status === 'SEED');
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
