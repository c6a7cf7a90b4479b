import Stack from '@mui/material/Stack';
import { Form, Formik, type FormikHelpers, type FormikProps, type FormikValues } from 'formik';
import type { ReactElement, ReactNode } from 'react';
import type { ISchema } from 'yup';
import { FormError } from './FormError';
import { submitting } from './submitting';

interface SaveFormProps<Values> {
  initialValues: Values;
  schema: ISchema<unknown>;
  /** What to say when a failure has no message of its own. */
  fallback: string;
  onSave: (values: Values, helpers: FormikHelpers<Values>) => Promise<void>;
  children: ReactNode | ((form: FormikProps<Values>) => ReactNode);
}

/** A column of fields that keeps what was typed when saving fails, and says why. */
export function SaveForm<Values extends FormikValues>(props: SaveFormProps<Values>): ReactElement {
  const { initialValues, schema, fallback, onSave, children } = props;
  // Checking on blur would wipe the server's complaints, and move a link from under the finger about to tap it.
  return (
    <Formik
      initialValues={initialValues}
      validationSchema={schema}
      validateOnBlur={false}
      onSubmit={submitting(fallback, onSave)}
    >
      {(form) => (
        <Stack component={Form} noValidate spacing={2} useFlexGap>
          <FormError />
          {typeof children === 'function' ? children(form) : children}
        </Stack>
      )}
    </Formik>
  );
}
