import type { Check } from '@contract/checks';
import { string, type StringSchema } from 'yup';

/** A Yup field that asks one of the checks the server also uses. Formik hands over an empty field as undefined. */
export function checked(check: Check): StringSchema {
  return string().test((value, context) => {
    const message = check(value ?? '');
    return message === undefined || context.createError({ message });
  });
}
