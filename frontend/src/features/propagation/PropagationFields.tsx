import { keysOf } from '@contract/keys';
import { PLANTED_IN_FUTURE } from '@contract/messages';
import { PROPAGATION_LABELS, type PropagationMethod } from '@contract/propagation';
import { isWeighed } from '@contract/seeds';
import { plural, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useFormikContext } from 'formik';
import type { ReactElement } from 'react';
import { say } from '../../lib/language';
import { LOCALE } from '../../lib/locale';
import { useToday } from '../../lib/useViewer';
import { FieldRow } from '../../ui/FieldRow';
import { FormTextField } from '../../ui/fields';
import { FormDayField } from '../../ui/FormDayField';
import { LocationField } from '../locations/LocationField';
import type { PlantDetailsFragment } from '../plants/plants.generated';
import { CountField } from '../../ui/CountField';
import { plantsMade, type PropagationValues, startingValues } from './propagationValues';

function trayOutcome(tray: PlantDetailsFragment, values: PropagationValues): string {
  const left = tray.quantity - plantsMade(values);
  if (left < 0) return t`The tray holds only ${{ quantity: tray.quantity.toLocaleString(LOCALE) }}.`;
  return left === 0
    ? t`The tray will be empty, and marked as finished.`
    : plural(left, { one: '# will stay in the tray.', other: '# will stay in the tray.' });
}

export function OffspringFields({ parent }: { parent: PlantDetailsFragment }): ReactElement {
  const { values } = useFormikContext<PropagationValues>();
  return (
    <>
      <FieldRow minWidth={130}>
        <CountField name="count" label={t`New plants`} helperText={t`Each gets a number and a QR code`} />
        <CountField name="quantity" label={t`Quantity of each`} helperText={t`More than 1 for a tray`} />
      </FieldRow>
      {values.method === 'SPLIT' && <Typography variant="body2">{trayOutcome(parent, values)}</Typography>}
      {values.method === 'SOW' && (
        <FieldRow minWidth={130}>
          <CountField name="seedsSown" label={t`Seeds sown`} helperText={t`If not one for each`} />
          <CountField name="germinated" label={t`Came up`} helperText={t`Or count them later`} />
          {parent.seedStock && isWeighed(parent.seedStock) && (
            <FormTextField
              name="gramsSown"
              label={t`Grams sown`}
              autoComplete="off"
              helperText={t`Taken from the stock`}
              slotProps={{ htmlInput: { inputMode: 'decimal' } }}
            />
          )}
        </FieldRow>
      )}
      <FormTextField
        name="displayName"
        label={t`Name`}
        required
        autoComplete="off"
        helperText={t`Followed by 1, 2, 3…`}
      />
      <FieldRow>
        <FormDayField name="plantedDate" label={t`Planted date`} ifFuture={PLANTED_IN_FUTURE} />
        <LocationField />
      </FieldRow>
    </>
  );
}

export function PropagationFields({ parent }: { parent: PlantDetailsFragment }): ReactElement {
  const { values, setValues } = useFormikContext<PropagationValues>();
  const today = useToday();

  /** Keeps what the gardener has changed, and swaps the rest for the new method's defaults. */
  const switchTo = (method: PropagationMethod): void => {
    const [before, after] = [startingValues(parent, values.method, today), startingValues(parent, method, today)];
    const kept = <Key extends keyof PropagationValues>(key: Key): PropagationValues[Key] =>
      values[key] === before[key] ? after[key] : values[key];
    const carried = { count: kept('count'), plantedDate: kept('plantedDate'), location: kept('location') };
    void setValues({ ...values, ...carried, method, seedsSown: '', germinated: '', gramsSown: '' }, false);
  };

  return (
    <>
      <Box
        role="group"
        aria-label={t`Method`}
        sx={{ display: 'grid', gridTemplateColumns: { xs: '1fr 1fr', sm: 'repeat(4, auto)' }, gap: 1 }}
      >
        {keysOf(PROPAGATION_LABELS).map((method) => (
          <Button
            key={method}
            variant={method === values.method ? 'contained' : 'outlined'}
            aria-pressed={method === values.method}
            onClick={() => switchTo(method)}
          >
            {say(PROPAGATION_LABELS[method])}
          </Button>
        ))}
      </Box>
      <OffspringFields parent={parent} />
    </>
  );
}
