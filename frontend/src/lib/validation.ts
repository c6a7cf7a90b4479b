import type { Check } from '@contract/checks';
import { string, type StringSchema } from 'yup';

/** A Yup field that asks one of the checks the server also uses. Formik hands over an empty field as undefined. */
export function checked(check: Check): StringSchema {
  return string().test((value, context) => {
    const message = check(value ?? '');
    return message === undefined || context.createError({ message });
  });
}

/** For a count typed into a text field. The default ceiling keeps it within GraphQL's Int. */
export function wholeNumber(max = 999_999_999): StringSchema {
  return checked((value) => {
    if (!/^\d+$/.test(value.trim()) || Number(value) < 1) return 'Enter a whole number, 1 or more';
    return Number(value) > max ? `Enter ${max.toLocaleString()} or less` : undefined;
  });
}
