import { t } from '@lingui/core/macro';
import type { FormikValues } from 'formik';
import { type ComponentProps, type ReactElement, useState } from 'react';
import { Modal } from './Modal';
import { ModalSubmit } from './ModalSubmit';
import { SaveForm } from './SaveForm';

type FormDialogProps<Values extends FormikValues> = Omit<ComponentProps<typeof SaveForm<Values>>, 'onSave'> & {
  title: string;
  submitLabel?: string;
  /** An edit sends only `changed`, so that it does not undo what another member has done meanwhile. */
  onSave: (values: Values, changed: Partial<Values>) => Promise<unknown>;
  onClose: () => void;
};

/** A form in a modal, which closes once it is saved. */
export function FormDialog<Values extends FormikValues>(props: FormDialogProps<Values>): ReactElement {
  const { title, submitLabel = t`Save`, initialValues, onSave, onClose, children, ...form } = props;
  const [start] = useState(initialValues);
  async function save(values: Values): Promise<void> {
    const changed = Object.entries(values).filter(([name, value]) => value !== start[name]);
    await onSave(values, Object.fromEntries(changed) as Partial<Values>);
    onClose();
  }
  return (
    <Modal open onClose={onClose} title={title}>
      <SaveForm {...form} initialValues={start} onSave={save}>
        {(formik) => (
          <>
            {typeof children === 'function' ? children(formik) : children}
            <ModalSubmit onCancel={onClose}>{submitLabel}</ModalSubmit>
          </>
        )}
      </SaveForm>
    </Modal>
  );
}
