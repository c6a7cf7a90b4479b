import { msg, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { object } from 'yup';
import { FormSelect } from '../../ui/fields';
import { Modal } from '../../ui/Modal';
import { ModalSubmit } from '../../ui/ModalSubmit';
import { SaveForm } from '../../ui/SaveForm';
import { useAssignees } from '../sharing/useAssignees';
import { type LocationDetailsFragment, useUpdateLocationMutation } from './locations.generated';

interface Props {
  location: LocationDetailsFragment;
  onClose: () => void;
}

export function AssignLocationDialog({ location: { id, name, assignee }, onClose }: Props): ReactElement {
  const assignees = useAssignees();
  const [update] = useUpdateLocationMutation();
  const save = async ({ assigneeId }: { assigneeId: string }): Promise<void> => {
    await update({ variables: { id, input: { assigneeId: assigneeId || null } } });
    onClose();
  };
  return (
    <Modal open onClose={onClose} title={t`Who looks after ${name}?`} size="sm" sheet>
      <SaveForm
        initialValues={{ assigneeId: assignee?.userId ?? '' }}
        schema={object()}
        fallback={msg`Failed to save the location`}
        onSave={save}
      >
        <FormSelect
          name="assigneeId"
          label={t`Assigned to`}
          options={assignees}
          emptyLabel={t`Nobody in particular`}
          helperText={t`The locations inside it follow, unless they or a schedule are assigned to someone else`}
        />
        <ModalSubmit onCancel={onClose}>{t`Save`}</ModalSubmit>
      </SaveForm>
    </Modal>
  );
}
