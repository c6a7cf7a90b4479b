import { msg, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { object } from 'yup';
import { wholeNumber } from '../../../lib/validation';
import { FormTextField } from '../../../ui/fields';
import { FormCheckbox } from '../../../ui/FormCheckbox';
import { ModalSubmit } from '../../../ui/ModalSubmit';
import { Modal } from '../../../ui/Modal';
import { SaveForm } from '../../../ui/SaveForm';
import { InviteLinkDialog } from './LinkDialog';
import { useCreateInviteMutation } from './users.generated';

const schema = object({ maxUses: wholeNumber(), expiresInDays: wholeNumber() });
const NUMERIC = { htmlInput: { inputMode: 'numeric' } } as const;

export function NewInviteDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [createInvite, { data }] = useCreateInviteMutation();
  if (data) return <InviteLinkDialog invite={data.createInvite} onClose={onClose} />;
  return (
    <Modal open size="sm" title={t`New invite`} onClose={onClose}>
      <SaveForm
        initialValues={{ maxUses: '1', expiresInDays: '7', makesAdmin: false }}
        schema={schema}
        fallback={msg`Failed to create invite`}
        onSave={async ({ maxUses, expiresInDays, makesAdmin }) => {
          const input = { maxUses: Number(maxUses), expiresInDays: Number(expiresInDays), makesAdmin };
          await createInvite({ variables: { input } });
        }}
      >
        <FormTextField name="maxUses" label={t`People who can use it`} slotProps={NUMERIC} />
        <FormTextField name="expiresInDays" label={t`Days until it expires`} slotProps={NUMERIC} />
        <FormCheckbox name="makesAdmin" label={t`They become administrators`} />
        <ModalSubmit onCancel={onClose}>{t`Create invite`}</ModalSubmit>
      </SaveForm>
    </Modal>
  );
}
