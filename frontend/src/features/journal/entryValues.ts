import { CARE_LIMITS, careChecks, type CareKind, DEFAULT_MEASURED } from '@contract/care';
import { required } from '@contract/checks';
import type { Day } from '@contract/days';
import type { Message } from '@contract/message';
import type { Unit } from '@contract/units';
import { msg, plural } from '@lingui/core/macro';
import { object, string } from 'yup';
import { LOCALE } from '../../lib/locale';
import type { LogCareInput } from '../../lib/schema.generated';
import { asTyped, DECIMAL_MARK, readDecimal } from '../../lib/typedNumbers';
import { checked } from '../../lib/validation';
import { formatAmount, type UnitSystem, usualUnit } from './amounts';
import type { EntryDetailsFragment } from './journal.generated';

export interface EntryValues {
  kind: CareKind;
  date: Day;
  /** For a bloom, or empty. */
  endedOn: string;
  note: string;
  amount: string;
  measured: string;
  photoIds: string[];
  /** The keys of its photos that are still in the outbox. */
  photoKeys: string[];
  /** A unit for each kind, so that changing the kind never leaves a harvest in centimetres. */
  units: Record<'MEASURE' | 'HARVEST', Unit>;
}

export const hasAmount = (kind: string): kind is 'MEASURE' | 'HARVEST' => kind === 'MEASURE' || kind === 'HARVEST';

/** With the mark that groups thousands, `1,500` is one and a half to some gardeners and fifteen hundred to others. */
const DOUBTFUL = {
  point: { pattern: /^[1-9]\d{0,2},\d{3}$/, advice: msg`Leave out the comma, or use a point for decimals` },
  comma: { pattern: /^[1-9]\d{0,2}\.\d{3}$/, advice: msg`Leave out the point, or use a comma for decimals` },
}[DECIMAL_MARK];

function checkAmount(typed: string): Message | undefined {
  if (DOUBTFUL.pattern.test(typed.trim())) return DOUBTFUL.advice;
  if (!/^(\d+[.,]?\d*|[.,]\d+)?$/.test(typed.trim())) return msg`Enter a number, such as 12.5`;
  const most = CARE_LIMITS.amount.toLocaleString(LOCALE);
  return readDecimal(typed) > CARE_LIMITS.amount ? msg`Enter ${most} or less` : undefined;
}

export const entrySchema = object({
  date: checked(required(msg`Date is required`)),
  note: checked(careChecks.entryNote).when(['kind', 'photoIds'], {
    is: (kind: CareKind, photoIds: string[]) => kind === 'NOTE' && photoIds.length === 0,
    then: (note) => note.concat(checked(required(msg`Write a note, or add a photo`))),
  }),
  amount: string()
    .when('kind', { is: hasAmount, then: () => checked(checkAmount) })
    .when('kind', { is: 'MEASURE', then: (amount) => amount.concat(checked(required(msg`Amount is required`))) }),
  measured: checked(careChecks.measured),
  endedOn: string().when(['kind', 'date'], ([kind, date]: string[]) =>
    checked((endedOn) =>
      kind === 'BLOOM' && endedOn && endedOn < (date ?? '') ? msg`A bloom cannot end before it began` : undefined,
    ),
  ),
});

/** Spells out a harvest of several plants, since its amount could be taken for their total. */
export function harvestOfMany({ kind, amount, units }: EntryValues, plantCount: number): string | undefined {
  if (kind !== 'HARVEST' || plantCount < 2) return undefined;
  const each = checkAmount(amount) ? 0 : readDecimal(amount);
  const count = plantCount;
  if (each === 0)
    return plural(count, {
      one: 'The amount is logged for each of the # plant.',
      other: 'The amount is logged for each of the # plants.',
    });
  const [single, total] = [formatAmount(each, units.HARVEST), formatAmount(each * count, units.HARVEST)];
  return plural(count, {
    one: `${single} is logged for each of the # plant: ${total} in all.`,
    other: `${single} is logged for each of the # plants: ${total} in all.`,
  });
}

export function entryValues(kind: CareKind, today: Day, system: UnitSystem, entry?: EntryDetailsFragment): EntryValues {
  return {
    kind,
    date: entry?.date ?? today,
    endedOn: entry?.endedOn ?? '',
    note: entry?.note ?? '',
    amount: entry?.amount == null ? '' : asTyped(entry.amount),
    measured: entry?.measured ?? DEFAULT_MEASURED,
    photoIds: entry?.photos.map(({ id }) => id) ?? [],
    photoKeys: [],
    units: {
      MEASURE: usualUnit(system, 'length'),
      HARVEST: usualUnit(system, 'weight'),
      ...(entry?.unit && { [kind]: entry.unit }),
    },
  };
}

export function entryInput(values: EntryValues): Omit<LogCareInput, 'plantIds'> {
  const { kind, date, endedOn, note, amount, measured, units, photoIds } = values;
  const quantity =
    hasAmount(kind) && amount.trim()
      ? { amount: readDecimal(amount), unit: units[kind], measured }
      : { amount: null, unit: null };
  return { kind, date, note, photoIds, ...quantity, ...(kind === 'BLOOM' && { endedOn: endedOn || null }) };
}
