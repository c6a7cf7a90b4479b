import { keysOf } from './keys';

export type Dimension = 'length' | 'weight' | 'count' | 'share';

/** `size` is in centimetres, grams, pieces or per cent. */
export const UNITS = {
  MM: { dimension: 'length', size: 0.1, symbol: 'mm' },
  CM: { dimension: 'length', size: 1, symbol: 'cm' },
  M: { dimension: 'length', size: 100, symbol: 'm' },
  IN: { dimension: 'length', size: 2.54, symbol: 'in' },
  FT: { dimension: 'length', size: 30.48, symbol: 'ft' },
  G: { dimension: 'weight', size: 1, symbol: 'g' },
  KG: { dimension: 'weight', size: 1000, symbol: 'kg' },
  OZ: { dimension: 'weight', size: 28.349523125, symbol: 'oz' },
  LB: { dimension: 'weight', size: 453.59237, symbol: 'lb' },
  COUNT: { dimension: 'count', size: 1, symbol: '' },
  PERCENT: { dimension: 'share', size: 1, symbol: '%' },
} as const satisfies Record<string, { dimension: Dimension; size: number; symbol: string }>;
export type Unit = keyof typeof UNITS;
export const ALL_UNITS = keysOf(UNITS);

/** Between two units of one dimension. */
export const convert = (amount: number, from: Unit, to: Unit): number => (amount * UNITS[from].size) / UNITS[to].size;

export const suitsHarvest = (unit: Unit): boolean => ['weight', 'count'].includes(UNITS[unit].dimension);
