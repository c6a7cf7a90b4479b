import type { Message } from '@contract/message';
import Stack from '@mui/material/Stack';
import { Form, Formik, type FormikHelpers, type FormikProps, type FormikValues, useFormikContext } from 'formik';
import { type ReactElement, type ReactNode, useRef, useState } from 'react';
import type { ISchema } from 'yup';
import { useUnsavedWork } from '../lib/unsavedWork';
import { FormError } from './FormError';
import { submitting } from './submitting';
import { confirmSettled } from './unsettled';

interface SaveFormProps<Values> {
  initialValues: Values;
  schema: ISchema<unknown>;
  /** What to say when a failure has no message of its own. */
  fallback: Message;
  onSave: (values: Values, helpers: FormikHelpers<Values>) => Promise<void>;
  /** For a form that a password manager may fill unasked: leaving it asks nothing. */
  disposable?: boolean;
  children: ReactNode | ((form: FormikProps<Values>) => ReactNode);
}

/** `hasTyped` covers text that is not yet a value, as in a picker. */
function UnsavedWork({ hasTyped, saved }: { hasTyped: boolean; saved: unknown }): null {
  const { dirty, values } = useFormikContext();
  useUnsavedWork(hasTyped || (dirty && values !== saved));
  return null;
}

/** A column of fields that saves only what they show, and keeps what was typed when saving fails or it is left. */
export function SaveForm<Values extends FormikValues>(props: SaveFormProps<Values>): ReactElement {
  const { initialValues, schema, fallback, onSave, disposable = false, children } = props;
  const element = useRef<HTMLFormElement>(null);
  const [hasTyped, setTyped] = useState(false);
  const [saved, setSaved] = useState<Values>();

  const save: typeof onSave = async (values, helpers) => {
    if (!confirmSettled(element.current)) return;
    await onSave(values, helpers);
    setTyped(false);
    setSaved(values);
  };

  // Checking on blur would wipe the server's complaints, and move a link from under the finger about to tap it.
  return (
    <Formik
      initialValues={initialValues}
      validationSchema={schema}
      validateOnBlur={false}
      onSubmit={(values, helpers) => submitting(fallback, save)(values, helpers)}
    >
      {(form) => (
        <Stack component={Form} ref={element} noValidate spacing={2} useFlexGap onChange={() => setTyped(true)}>
          {!disposable && <UnsavedWork hasTyped={hasTyped} saved={saved} />}
          <FormError />
          {typeof children === 'function' ? children(form) : children}
        </Stack>
      )}
    </Formik>
  );
}
