import { keysOf } from '@contract/keys';
import { PLANTED_IN_FUTURE } from '@contract/messages';
import { PROPAGATION_LABELS, type PropagationMethod } from '@contract/propagation';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useFormikContext } from 'formik';
import type { ReactElement } from 'react';
import { say } from '../../lib/language';
import { useToday } from '../../lib/useViewer';
import { FieldRow } from '../../ui/FieldRow';
import { FormTextField } from '../../ui/fields';
import { FormDayField } from '../../ui/FormDayField';
import { LocationField } from '../locations/LocationField';
import type { PlantDetailsFragment } from '../plants/plants.generated';
import { CountField } from './CountField';
import { plantsMade, type PropagationValues, startingValues } from './propagationValues';

function trayOutcome(tray: PlantDetailsFragment, values: PropagationValues): string {
  const left = tray.quantity - plantsMade(values);
  if (left < 0) return `The tray holds only ${tray.quantity.toLocaleString()}.`;
  return left === 0
    ? 'The tray will be empty, and marked as finished.'
    : `${left.toLocaleString()} will stay in the tray.`;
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
    void setValues({ ...values, ...carried, method, seedsSown: '', germinated: '' }, false);
  };

  return (
    <>
      <Box
        role="group"
        aria-label="Method"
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
      <FieldRow minWidth={130}>
        <CountField name="count" label="New plants" helperText="Each gets a number and a QR code" />
        <CountField name="quantity" label="Quantity of each" helperText="More than 1 for a tray" />
      </FieldRow>
      {values.method === 'SPLIT' && <Typography variant="body2">{trayOutcome(parent, values)}</Typography>}
      {values.method === 'SOW' && (
        <FieldRow minWidth={130}>
          <CountField name="seedsSown" label="Seeds sown" helperText="If not one for each" />
          <CountField name="germinated" label="Came up" helperText="Or count them later" />
        </FieldRow>
      )}
      <FormTextField name="displayName" label="Name" required autoComplete="off" helperText="Followed by 1, 2, 3…" />
      <FieldRow>
        <FormDayField name="plantedDate" label="Planted date" ifFuture={PLANTED_IN_FUTURE} />
        <LocationField />
      </FieldRow>
    </>
  );
}
