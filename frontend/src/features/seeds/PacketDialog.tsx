import { FAILED } from '@contract/messages';
import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { paths } from '../../lib/paths';
import { FormTextField } from '../../ui/fields';
import { FormDialog } from '../../ui/FormDialog';
import { toast } from '../../ui/toasts';
import { PacketFields } from '../plants/PacketFields';
import { useCreatePlant } from '../plants/plantMutations';
import { NEW_PLANT, plantInput, plantSchema, type PlantValues } from '../plants/plantValues';
import { SourceField } from '../plants/SourceField';
import { VarietyField } from '../plants/VarietyField';

interface PacketDialogProps {
  start?: Partial<PlantValues>;
  /** The plant that the seed was saved from. */
  parentId?: string;
  onClose: () => void;
}

export function PacketDialog({ start, parentId, onClose }: PacketDialogProps): ReactElement {
  const createPlant = useCreatePlant();
  const navigate = useNavigate();
  async function save(values: PlantValues): Promise<void> {
    const packet = await createPlant({ ...plantInput(values), parentId });
    if (!packet) return;
    const action = { label: t`Show`, onClick: () => void navigate(paths.plant(packet.id)) };
    toast.success(t`${{ name: packet.displayName }} is in the seed box`, { action });
  }
  return (
    <FormDialog<PlantValues>
      title={parentId ? t`Save seed` : t`Add a packet`}
      initialValues={{ ...NEW_PLANT, ...start, status: 'SEED' }}
      schema={plantSchema}
      fallback={FAILED.createPlant}
      onSave={save}
      onClose={onClose}
    >
      <VarietyField />
      <FormTextField name="displayName" label={t`Name`} required autoComplete="off" />
      <PacketFields />
      {!parentId && <SourceField defaultSource={null} />}
      <FormTextField name="notes" label={t`Notes`} multiline minRows={2} />
    </FormDialog>
  );
}
