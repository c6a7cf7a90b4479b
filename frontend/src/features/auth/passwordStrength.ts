import { checks } from '@contract/checks';
import { msg } from '@lingui/core/macro';
import { say } from '../../lib/language';

export const STRENGTH_LABELS = [msg`Very Weak`, msg`Weak`, msg`Fair`, msg`Good`, msg`Strong`] as const;

const CHARACTER_RULES = [
  [/\p{Ll}/u, msg`Password must contain a lowercase letter`],
  [/\p{Lu}/u, msg`Password must contain an uppercase letter`],
  [/\p{Nd}/u, msg`Password must contain a number`],
  [/[^\p{L}\p{N}]/u, msg`Password must contain a special character`],
] as const;

/** A password of the wrong length is refused, so however varied it is, it rates no better than this. */
const BEST_WITH_WRONG_LENGTH = 1;

export interface PasswordStrength {
  /** An index into `STRENGTH_LABELS`. */
  strength: number;
  failures: string[];
}

export function passwordStrength(password: string): PasswordStrength {
  const lengthFailure = checks.newPassword(password);
  const missing = CHARACTER_RULES.filter(([pattern]) => !pattern.test(password)).map(([, message]) => say(message));
  const kindsUsed = CHARACTER_RULES.length - missing.length;
  if (lengthFailure === undefined) return { strength: kindsUsed, failures: missing };
  return {
    strength: Math.max(0, Math.min(kindsUsed - 1, BEST_WITH_WRONG_LENGTH)),
    failures: [say(lengthFailure), ...missing],
  };
}
