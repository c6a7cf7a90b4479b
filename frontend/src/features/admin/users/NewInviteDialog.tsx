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
    <Modal open size="sm" title="New invite" onClose={onClose}>
      <SaveForm
        initialValues={{ maxUses: '1', expiresInDays: '7', makesAdmin: false }}
        schema={schema}
        fallback="Failed to create invite"
        onSave={async ({ maxUses, expiresInDays, makesAdmin }) => {
          const input = { maxUses: Number(maxUses), expiresInDays: Number(expiresInDays), makesAdmin };
          await createInvite({ variables: { input } });
        }}
      >
        <FormTextField name="maxUses" label="People who can use it" slotProps={NUMERIC} />
        <FormTextField name="expiresInDays" label="Days until it expires" slotProps={NUMERIC} />
        <FormCheckbox name="makesAdmin" label="They become administrators" />
        <ModalSubmit onCancel={onClose}>Create invite</ModalSubmit>
      </SaveForm>
    </Modal>
  );
}
