import { CARE_KINDS, CARE_WORDS } from '@contract/care';
import { ALL_UNITS, suitsHarvest, UNITS } from '@contract/units';
import { msg, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Chip from '@mui/material/Chip';
import { useFormikContext } from 'formik';
import type { ReactElement } from 'react';
import { say } from '../../lib/language';
import { FieldRow } from '../../ui/FieldRow';
import { FormSelect, FormTextField } from '../../ui/fields';
import { FormDayField } from '../../ui/FormDayField';
import { ModalSubmit } from '../../ui/ModalSubmit';
import { Notice } from '../../ui/Notice';
import { useUnsentPhotos } from '../photos/unsentPhotos';
import { EntryPhotosField } from './EntryPhotosField';
import { type EntryValues, harvestOfMany, hasAmount } from './entryValues';
import { KIND_STYLES } from './KindIcon';

function KindChoice(): ReactElement {
  const { values, setFieldValue } = useFormikContext<EntryValues>();
  return (
    <Box role="group" aria-label={t`What happened`} sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.75, mb: 1 }}>
      {CARE_KINDS.map((kind) => {
        const { Icon } = KIND_STYLES[kind];
        const isChosen = kind === values.kind;
        return (
          <Chip
            key={kind}
            icon={<Icon fontSize="small" />}
            label={say(CARE_WORDS[kind].done)}
            aria-pressed={isChosen}
            color={isChosen ? 'primary' : 'default'}
            variant={isChosen ? 'filled' : 'outlined'}
            onClick={() => void setFieldValue('kind', kind)}
            sx={{ height: 44, borderRadius: '22px' }}
          />
        );
      })}
    </Box>
  );
}

interface EntryFieldsProps {
  /** Photos are offered only when the entry is about one plant. */
  plantId: string | undefined;
  plantCount?: number;
  kindIsFixed?: boolean;
  /** For an edit, which the outbox cannot hold back until its photos have arrived. */
  waitsForPhotos?: boolean;
  onCancel: () => void;
}

export function EntryFields({
  plantId,
  plantCount = 1,
  kindIsFixed = false,
  waitsForPhotos = false,
  onCancel,
}: EntryFieldsProps): ReactElement {
  const { values } = useFormikContext<EntryValues>();
  const { kind, photoKeys } = values;
  const hasPhotoOnItsWay = useUnsentPhotos(plantId).some(
    ({ clientKey, refusal }) => !refusal && photoKeys.includes(clientKey),
  );
  const total = harvestOfMany(values, plantCount);
  const units = ALL_UNITS.filter((unit) => kind === 'MEASURE' || suitsHarvest(unit));
  return (
    <>
      {!kindIsFixed && <KindChoice />}
      {hasAmount(kind) && (
        <FieldRow minWidth={120}>
          <FormTextField name="amount" label={t`Amount`} slotProps={{ htmlInput: { inputMode: 'decimal' } }} />
          <FormSelect
            name={`units.${kind}`}
            label={t`Unit`}
            options={units.map((value) => ({ value, label: say(UNITS[value].symbol) }))}
          />
        </FieldRow>
      )}
      {total && <Notice severity="info">{total}</Notice>}
      <FieldRow minWidth={150}>
        {kind === 'MEASURE' && <FormTextField name="measured" label={t`What you measured`} />}
        <FormDayField name="date" label={t`Date`} ifFuture={msg`Date cannot be in the future`} />
        {kind === 'BLOOM' && (
          <FormDayField name="endedOn" label={t`Ended, if it has`} ifFuture={msg`Date cannot be in the future`} />
        )}
      </FieldRow>
      <FormTextField name="note" label={t`Note`} multiline minRows={2} />
      {plantId && <EntryPhotosField plantId={plantId} />}
      <ModalSubmit onCancel={onCancel} disabled={waitsForPhotos && hasPhotoOnItsWay}>
        {t`Save`}
      </ModalSubmit>
    </>
  );
}
