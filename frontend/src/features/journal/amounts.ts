import { convert, type Dimension, type Unit, UNITS } from '@contract/units';
import { plural, t } from '@lingui/core/macro';
import { say } from '../../lib/language';
import { LOCALE } from '../../lib/locale';

export const UNIT_SYSTEMS = ['metric', 'imperial'] as const;
export type UnitSystem = (typeof UNIT_SYSTEMS)[number];

/** A small unit, a large one, and how many of the large make it the better choice. */
const SCALES: Record<UnitSystem, Record<Dimension, [small: Unit, large: Unit, from: number]>> = {
  metric: {
    length: ['CM', 'M', 3],
    weight: ['G', 'KG', 1],
    count: ['COUNT', 'COUNT', 1],
    share: ['PERCENT', 'PERCENT', 1],
  },
  imperial: {
    length: ['IN', 'FT', 8],
    weight: ['OZ', 'LB', 1],
    count: ['COUNT', 'COUNT', 1],
    share: ['PERCENT', 'PERCENT', 1],
  },
};

/** Undefined for a count or a share, which belongs to neither. */
export function systemOf(unit: Unit): UnitSystem | undefined {
  const { dimension } = UNITS[unit];
  if (dimension === 'count' || dimension === 'share') return undefined;
  return SCALES.imperial[dimension].includes(unit) ? 'imperial' : 'metric';
}

export const usualUnit = (system: UnitSystem, dimension: Dimension): Unit => SCALES[system][dimension][0];

/** The unit of `system` in which an amount reads best. */
export function bestUnit(system: UnitSystem, amount: number, unit: Unit): Unit {
  const [small, large, from] = SCALES[system][UNITS[unit].dimension];
  return convert(amount, unit, large) >= from ? large : small;
}

export function formatAmount(amount: number, unit: Unit, maximumFractionDigits = 3): string {
  // A little is never rounded to nothing.
  const digits = amount < 10 ** -maximumFractionDigits ? { maximumSignificantDigits: 1 } : { maximumFractionDigits };
  const number = amount.toLocaleString(LOCALE, digits);
  return unit === 'COUNT' ? number : t`${number} ${{ unit: say(UNITS[unit].symbol) }}`;
}

export function formatIn(system: UnitSystem, amount: number, unit: Unit, maximumFractionDigits = 1): string {
  const best = bestUnit(system, amount, unit);
  return formatAmount(convert(amount, unit, best), best, maximumFractionDigits);
}

interface Harvested {
  harvests: number;
  grams: number | null;
  pieces: number | null;
}

export function yieldWords({ harvests, grams, pieces }: Harvested, system: UnitSystem): string {
  const amounts = [
    grams != null && formatIn(system, grams, 'G'),
    pieces != null && plural(pieces, { one: '# piece', other: '# pieces' }),
  ];
  return amounts.filter(Boolean).join(' + ') || plural(harvests, { one: '# harvest', other: '# harvests' });
}
