import { msg, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { lazy, object } from 'yup';
import { FormCheckbox } from '../../../ui/FormCheckbox';
import { Modal } from '../../../ui/Modal';
import { ModalSubmit } from '../../../ui/ModalSubmit';
import { SaveForm } from '../../../ui/SaveForm';
import { toast } from '../../../ui/toasts';
import { UsageFacts } from '../../profile/UsageMeters';
import { CapFields, capsInputOf, capsSchema, capValuesOf } from './CapFields';
import { type AdminUserFragment, useResetUserCapsMutation, useSetUserCapsMutation } from './users.generated';

const schema = lazy(({ hasOwnCaps }: { hasOwnCaps: boolean }) => (hasOwnCaps ? capsSchema : object()));

export function UserCapsDialog({ user, onClose }: { user: AdminUserFragment; onClose: () => void }): ReactElement {
  const [setCaps] = useSetUserCapsMutation();
  const [resetCaps] = useResetUserCapsMutation();
  const { id: userId, username, usage } = user;
  return (
    <Modal open size="sm" title={t`Limits for ${username}`} onClose={onClose}>
      <SaveForm
        initialValues={{ hasOwnCaps: usage.hasOwnCaps, ...capValuesOf(usage.caps) }}
        schema={schema}
        fallback={msg`Failed to save the limits`}
        onSave={async (values) => {
          await (values.hasOwnCaps
            ? setCaps({ variables: { userId, input: capsInputOf(values) } })
            : resetCaps({ variables: { userId } }));
          toast.success(t`Limits saved`);
          onClose();
        }}
      >
        {({ values }) => (
          <>
            <UsageFacts usage={usage} />
            <FormCheckbox name="hasOwnCaps" label={t`Own limits, in place of the default`} />
            {values.hasOwnCaps && <CapFields />}
            <ModalSubmit onCancel={onClose}>{t`Save limits`}</ModalSubmit>
          </>
        )}
      </SaveForm>
    </Modal>
  );
}
