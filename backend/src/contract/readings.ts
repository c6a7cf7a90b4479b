import { atMost, type Check, firstOf, required } from './checks';
import { msg } from './message';

export const READING_LIMITS = { value: 1e9, series: 10, days: 3660, hourlyUpToDays: 31 };

export const readingChecks = {
  name: firstOf(required(msg('Name is required')), atMost(50, msg('Name too long'))),
  unit: firstOf(atMost(20, msg('Unit too long'))),
} satisfies Record<string, Check>;
