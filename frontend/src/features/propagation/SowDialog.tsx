import { msg, t } from '@lingui/core/macro';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useToday } from '../../lib/useViewer';
import { Modal } from '../../ui/Modal';
import { ModalSubmit } from '../../ui/ModalSubmit';
import { SaveForm } from '../../ui/SaveForm';
import { stockWords } from '../plants/PacketFields';
import { PlantLoader } from '../plants/PlantLoader';
import type { PlantDetailsFragment } from '../plants/plants.generated';
import type { SowRequest } from '../plants/sowRequests';
import { useSowPacketMutation, useUndoSowingMutation } from './propagation.generated';
import { OffspringFields } from './PropagationFields';
import { offspringInput, PROPAGATION_SCHEMA, type PropagationValues, startingValues } from './propagationValues';
import { useAnnounceSown } from './useAnnounceSown';

type SowDialogProps = SowRequest & { onClose: () => void };

function SowForm({ packet, taskId, onClose }: SowDialogProps & { packet: PlantDetailsFragment }): ReactElement {
  const today = useToday();
  const [sow] = useSowPacketMutation();
  const [undo] = useUndoSowingMutation();
  const announceSown = useAnnounceSown();

  async function save(values: PropagationValues): Promise<void> {
    const { data } = await sow({ variables: { id: packet.id, input: { ...offspringInput(values), taskId } } });
    onClose();
    if (!data) return;
    const { id, seedlingIds } = data.sowPacket;
    announceSown(values.displayName, seedlingIds, () => undo({ variables: { id } }));
  }
  return (
    <SaveForm
      initialValues={startingValues(packet, 'SOW', today)}
      schema={PROPAGATION_SCHEMA}
      fallback={msg`Failed to make the new plants`}
      onSave={save}
    >
      <Typography color="textSecondary" sx={{ overflowWrap: 'anywhere' }}>
        {packet.displayName} · {stockWords(packet.seedStock)}
      </Typography>
      <OffspringFields parent={packet} />
      <ModalSubmit onCancel={onClose}>{t`Add plants`}</ModalSubmit>
    </SaveForm>
  );
}

export function SowDialog(props: SowDialogProps): ReactElement {
  return (
    <Modal open onClose={props.onClose} title={t`Sow from a packet`}>
      <PlantLoader id={props.packetId}>{(packet) => <SowForm {...props} packet={packet} />}</PlantLoader>
    </Modal>
  );
}
