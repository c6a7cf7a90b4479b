import { readDay } from '../../contract/days';
import { msg } from '../../contract/message';
import { isPlannable } from '../../contract/plan';
import { day, type Shape } from '../../platform/shapes';

/** A day that leaves room to count seasons either side of it. */
export const planDay: Shape = {
  ...day,
  problem: (value) =>
    typeof value === 'string' && readDay(value) && isPlannable(value) ? undefined : msg('Invalid date'),
};
