import { type Check, checks, required } from '@contract/checks';
import type { Day } from '@contract/days';
import { readAmount } from '@contract/fields';
import { MAX_COUNT } from '@contract/limits';
import { MAX_OFFSPRING, type PropagationMethod } from '@contract/propagation';
import { cropNameOf } from '@contract/seeds';
import { msg, plural } from '@lingui/core/macro';
import { object } from 'yup';
import { LOCALE } from '../../lib/locale';
import type { PropagatePlantInput } from '../../lib/schema.generated';
import { DECIMAL_MARK } from '../../lib/typedNumbers';
import { checked } from '../../lib/validation';
import type { LocationNameFragment } from '../locations/locations.generated';
import type { PlantDetailsFragment } from '../plants/plants.generated';

export interface PropagationValues {
  method: PropagationMethod;
  count: string;
  quantity: string;
  displayName: string;
  plantedDate: Day;
  location: LocationNameFragment | null;
  seedsSown: string;
  germinated: string;
  gramsSown: string;
}

const whole =
  (min: number, max: number = MAX_COUNT.quantity): Check =>
  (text) =>
    /^\s*\d+\s*$/.test(text) && Number(text) >= min && Number(text) <= max
      ? undefined
      : msg`Enter a whole number from ${min} to ${{ max: max.toLocaleString(LOCALE) }}`;

const orEmpty =
  (check: Check): Check =>
  (text) =>
    text.trim() === '' ? undefined : check(text);

export const numberOrNull = (text: string): number | null => (text.trim() === '' ? null : Number(text));

export const plantsMade = ({ count, quantity }: PropagationValues): number => Number(count) * Number(quantity) || 0;

const gramsIn = (text: string): number | undefined => readAmount(text, DECIMAL_MARK)?.amount;
const weight: Check = (text) => ((gramsIn(text) ?? -1) >= 0 ? undefined : msg`Enter a weight, such as 0.5`);

export const SOWING_SCHEMA = object({ seedsSown: checked(whole(1)), germinated: checked(orEmpty(whole(0))) });

export const PROPAGATION_SCHEMA = SOWING_SCHEMA.shape({
  count: checked(whole(1, MAX_OFFSPRING)),
  quantity: checked(whole(1)),
  gramsSown: checked(orEmpty(weight)),
  displayName: checked(checks.displayName),
  plantedDate: checked(required(msg`Date is required`)),
  seedsSown: checked(orEmpty(whole(1))).test('enough', (seeds, { parent, createError }) => {
    const made = plantsMade(parent as PropagationValues);
    return (
      !seeds?.trim() ||
      Number(seeds) >= made ||
      createError({ message: plural(made, { one: 'Too few for # plant', other: 'Too few for # plants' }) })
    );
  }),
});

export const likelyMethod = ({ quantity }: PlantDetailsFragment): PropagationMethod =>
  quantity > 1 ? 'SPLIT' : 'CUTTINGS';

/** What each method starts with. A split tray holds the same plants, so they keep its date. */
export function startingValues(parent: PlantDetailsFragment, method: PropagationMethod, today: Day): PropagationValues {
  const isSplit = method === 'SPLIT';
  return {
    method,
    count: isSplit && parent.quantity > 1 ? String(Math.min(parent.quantity, MAX_OFFSPRING)) : '',
    quantity: '1',
    displayName: parent.status === 'SEED' ? cropNameOf(parent.displayName) : parent.displayName,
    plantedDate: (isSplit && parent.plantedDate) || today,
    location: method === 'SOW' ? null : parent.location,
    seedsSown: '',
    germinated: '',
    gramsSown: '',
  };
}

export function offspringInput(values: PropagationValues): Omit<PropagatePlantInput, 'method'> {
  const { displayName, plantedDate, location } = values;
  return {
    gramsSown: gramsIn(values.gramsSown) ?? null,
    displayName,
    plantedDate,
    count: Number(values.count),
    quantity: Number(values.quantity),
    locationId: location?.id ?? null,
    seedsSown: numberOrNull(values.seedsSown),
    germinated: numberOrNull(values.germinated),
  };
}
