import { PLANTED_IN_FUTURE } from '@contract/messages';
import { t } from '@lingui/core/macro';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { FieldRow } from '../../ui/FieldRow';
import { FormTextField } from '../../ui/fields';
import { FormDayField } from '../../ui/FormDayField';
import { LocationField } from '../locations/LocationField';
import type { SourceNameFragment } from '../sources/sources.generated';
import { MoreDetailsFields } from './MoreDetailsFields';
import { SourceField } from './SourceField';
import { VarietyField } from './VarietyField';

/** What the forms for adding and for editing a plant have in common. */
export function PlantFields({ defaultSource = null }: { defaultSource?: SourceNameFragment | null }): ReactElement {
  return (
    <Stack spacing={2}>
      <VarietyField />
      <SourceField defaultSource={defaultSource} />
      <FieldRow>
        <FormTextField name="displayName" label={t`Display name`} required autoComplete="off" />
        <FormDayField name="plantedDate" label={t`Planted date`} ifFuture={PLANTED_IN_FUTURE} />
      </FieldRow>
      <LocationField />
      <FormTextField name="notes" label={t`Notes`} multiline rows={4} helperText={t`Never shown on the public page`} />
      <MoreDetailsFields />
    </Stack>
  );
}
