import type { Check } from '@contract/checks';
import { msg } from '@lingui/core/macro';
import { string, type StringSchema } from 'yup';
import { say } from './language';
import { LOCALE } from './locale';

/** A Yup field that asks one of the checks the server also uses. Formik hands over an empty field as undefined. */
export function checked(check: Check): StringSchema {
  return string().test((value, context) => {
    const message = check(value ?? '');
    return message === undefined || context.createError({ message: say(message) });
  });
}

/** For a count typed into a text field. The default ceiling keeps it within GraphQL's Int. */
export function wholeNumber(max = 999_999_999): StringSchema {
  return checked((value) => {
    if (!/^\d+$/.test(value.trim()) || Number(value) < 1) return msg`Enter a whole number, 1 or more`;
    const most = max.toLocaleString(LOCALE);
    return Number(value) > max ? msg`Enter ${most} or less` : undefined;
  });
}
