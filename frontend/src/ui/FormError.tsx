import { useFormikContext } from 'formik';
import type { ReactElement } from 'react';
import { ErrorNotice } from './Notice';

/** Why the last save failed, for a form that submits through `submitting`. */
export function FormError(): ReactElement {
  const form: { status?: unknown } = useFormikContext();
  return <ErrorNotice message={typeof form.status === 'string' ? form.status : undefined} />;
}
