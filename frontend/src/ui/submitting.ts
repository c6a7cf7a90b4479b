import type { Message } from '@contract/message';
import type { FormikHelpers } from 'formik';
import { errorMessage, fieldErrors } from '../lib/errors';

/**
 * A Formik `onSubmit` that keeps what was typed when `save` fails: the message goes to the form's `status`,
 * for `FormError` to show, and the server's complaints go to their fields.
 */
export function submitting<Values>(
  fallback: Message,
  save: (values: Values, form: FormikHelpers<Values>) => Promise<void>,
): (values: Values, form: FormikHelpers<Values>) => Promise<void> {
  return async (values, form) => {
    form.setStatus(undefined);
    try {
      await save(values, form);
    } catch (error) {
      form.setStatus(errorMessage(error, fallback));
      for (const [path, message] of Object.entries(fieldErrors(error))) form.setFieldError(path, message);
    }
  };
}
