// How dates and numbers are written, where that cannot be told from each one.
import { msg } from './message';

export const DATE_ORDERS = ['dmy', 'mdy'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export const DECIMAL_MARKS = ['point', 'comma'] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

export const DATE_ORDER_LABELS = { dmy: msg('Day first: 03/04 is 3 April'), mdy: msg('Month first: 03/04 is March 4') };
export const DECIMAL_MARK_LABELS = {
  point: msg('Point: 1,500 is a whole number'),
  comma: msg('Comma: 1.500 is a whole number'),
};
