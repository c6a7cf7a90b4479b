import type { Limit } from '../../platform/rate-limit';

export const LIMITS = {
  /** By email and address together, so that a stranger cannot lock an owner out. A new password starts a new count. */
  loginsForEmail: { name: 'login-email', tries: 10, minutes: 15 },
  loginsFromAddress: { name: 'login-address', tries: 100, minutes: 15 },
  passwordConfirmations: { name: 'confirm', tries: 10, minutes: 15 },
  badInvites: { name: 'invite', tries: 30, minutes: 15 },
  resetsForEmail: { name: 'reset-email', tries: 5, minutes: 15 },
  resetsFromAddress: { name: 'reset-address', tries: 30, minutes: 15 },
  badResetTokens: { name: 'reset-token', tries: 30, minutes: 15 },
} satisfies Record<string, Limit>;
