import { atMost, type Check, firstOf, required } from './checks';
import { MAX_LENGTH } from './limits';
import { msg } from './message';

export const SITTER_LIMITS = { days: 92, daysAhead: 366, locations: 200, text: 2000 } as const;

export const NO_LOCATIONS = msg('Choose at least one location');

export const sitterChecks = {
  name: firstOf(required(msg('Name is required')), atMost(MAX_LENGTH.personName, msg('Name too long'))),
  instructions: firstOf(atMost(SITTER_LIMITS.text, msg('Instructions too long'))),
  message: firstOf(required(msg('Write a message first')), atMost(SITTER_LIMITS.text, msg('Message too long'))),
} satisfies Record<string, Check>;
