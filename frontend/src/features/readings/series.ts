import { LOCALE } from '../../lib/locale';
import type { ReadingsQuery } from './readings.generated';

export type Series = ReadingsQuery['readings'][number];

export const formatReading = (value: number, unit: string): string =>
  `${value.toLocaleString(LOCALE, { maximumFractionDigits: 2 })} ${unit}`.trim();
