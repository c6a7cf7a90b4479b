import { required } from '@contract/checks';
import { msg, plural, t } from '@lingui/core/macro';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { object } from 'yup';
import type { FieldTarget } from '../../lib/schema.generated';
import { checked } from '../../lib/validation';
import { FormSelect } from '../../ui/fields';
import { Modal } from '../../ui/Modal';
import { ModalSubmit } from '../../ui/ModalSubmit';
import { labelledOptions } from '../../ui/options';
import { SaveForm } from '../../ui/SaveForm';
import { toast } from '../../ui/toasts';
import { useMergeFieldMutation, useTurnFieldMutation } from './fieldEditing.generated';
import type { FieldDetailsFragment } from './fields.generated';

const TARGETS = { LOCATIONS: msg`Locations`, SOURCES: msg`Sources`, TAGS: msg`Tags` };
const SCHEMA = object({ into: checked(required(msg`Choose one`)) });

interface Props {
  field: FieldDetailsFragment;
  /** The fields to merge it into. Without them, it is turned into something else. */
  others?: readonly FieldDetailsFragment[];
  onClose: () => void;
}

export function MoveValuesDialog({ field: { id, name }, others, onClose }: Props): ReactElement {
  const [merge] = useMergeFieldMutation();
  const [turn] = useTurnFieldMutation();

  async function save({ into }: { into: string }): Promise<void> {
    if (others) await merge({ variables: { id, intoId: into } });
    const outcome = others ? undefined : (await turn({ variables: { id, into: into as FieldTarget } })).data?.turnField;
    toast.success(t`Done. It can be reverted under Activity.`);
    if (outcome?.kept) {
      toast.info(
        plural(outcome.kept, {
          one: `# plant has one already, or its value is too long, so ${name} stays for it`,
          other: `# plants have one already, or their values are too long, so ${name} stays for them`,
        }),
        { durationMs: 15_000 },
      );
    }
    onClose();
  }

  return (
    <Modal open onClose={onClose} title={others ? t`Merge ${name}` : t`What is ${name} really?`} size="sm" sheet>
      <SaveForm initialValues={{ into: '' }} schema={SCHEMA} fallback={msg`Failed to change the field`} onSave={save}>
        <Typography color="textSecondary">
          {others
            ? t`Its values go into the field that you choose. A plant that has both keeps both.`
            : t`Each value becomes a location, a source or tags. A plant that has a location or a source keeps it.`}
        </Typography>
        <FormSelect
          name="into"
          label={t`Into`}
          options={others?.map((other) => ({ value: other.id, label: other.name })) ?? labelledOptions(TARGETS)}
        />
        <ModalSubmit onCancel={onClose}>{others ? t`Merge` : t`Turn it into those`}</ModalSubmit>
      </SaveForm>
    </Modal>
  );
}
