import type { DecimalMark } from '@contract/notation';
import { LOCALE } from './locale';

export const DECIMAL_MARK: DecimalMark = (1.5).toLocaleString(LOCALE).includes(',') ? 'comma' : 'point';

/** As the gardener would type it into a field. */
export const asTyped = (number: number): string => String(number).replace('.', DECIMAL_MARK === 'comma' ? ',' : '.');

/** Either mark starts the decimals, since a phone's number keys may have only one. */
export const readDecimal = (typed: string): number => Number(typed.replace(',', '.').replace('−', '-'));
