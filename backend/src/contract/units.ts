import { keysOf } from './keys';
import { type Message, msg } from './message';

export type Dimension = 'length' | 'weight' | 'count' | 'share';

/** `size` is in centimetres, grams, pieces or per cent. */
export const UNITS = {
  MM: { dimension: 'length', size: 0.1, symbol: msg('mm') },
  CM: { dimension: 'length', size: 1, symbol: msg('cm') },
  M: { dimension: 'length', size: 100, symbol: msg('m') },
  IN: { dimension: 'length', size: 2.54, symbol: msg('in') },
  FT: { dimension: 'length', size: 30.48, symbol: msg('ft') },
  G: { dimension: 'weight', size: 1, symbol: msg('g') },
  KG: { dimension: 'weight', size: 1000, symbol: msg('kg') },
  OZ: { dimension: 'weight', size: 28.349523125, symbol: msg('oz') },
  LB: { dimension: 'weight', size: 453.59237, symbol: msg('lb') },
  COUNT: { dimension: 'count', size: 1, symbol: msg('count') },
  PERCENT: { dimension: 'share', size: 1, symbol: msg('%') },
} as const satisfies Record<string, { dimension: Dimension; size: number; symbol: Message }>;
export type Unit = keyof typeof UNITS;
export const ALL_UNITS = keysOf(UNITS);

/** Between two units of one dimension. */
export const convert = (amount: number, from: Unit, to: Unit): number => (amount * UNITS[from].size) / UNITS[to].size;

export const suitsHarvest = (unit: Unit): boolean => ['weight', 'count'].includes(UNITS[unit].dimension);
