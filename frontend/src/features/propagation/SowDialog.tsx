import { addDays } from '@contract/days';
import { msg, t } from '@lingui/core/macro';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { formatShortDay } from '../../lib/dates';
import { useToday } from '../../lib/useViewer';
import { FormCheckbox } from '../../ui/FormCheckbox';
import { Modal } from '../../ui/Modal';
import { ModalSubmit } from '../../ui/ModalSubmit';
import { SaveForm } from '../../ui/SaveForm';
import { LinesSkeleton } from '../../ui/skeletons';
import { useAnnounceSown } from '../journal/useAnnounceSown';
import { stockWords } from '../plants/PacketFields';
import { PlantLoader } from '../plants/PlantLoader';
import type { PlantDetailsFragment } from '../plants/plants.generated';
import type { SowRequest } from '../plants/sowRequests';
import { usePlanSteps } from '../schedules/usePlanSteps';
import {
  type PlannedToSowFragment,
  usePlanToSowQuery,
  useSowPacketMutation,
  useUndoSowingMutation,
} from './propagation.generated';
import { OffspringFields } from './PropagationFields';
import { offspringInput, PROPAGATION_SCHEMA, type PropagationValues, startingValues } from './propagationValues';

/** A sowing this long before a planned one is taken to be that one. */
const DAYS_EARLY = 14;

type SowDialogProps = SowRequest & { onClose: () => void };
type Values = PropagationValues & { isPlanned: boolean };

interface SowFormProps extends SowDialogProps {
  packet: PlantDetailsFragment;
  planned: PlannedToSowFragment | null | undefined;
}

const asPlanned = ({ name, quantity, plantOutOn, location }: PlannedToSowFragment): Partial<Values> => ({
  isPlanned: true,
  displayName: name,
  count: '1',
  quantity: String(quantity),
  location: plantOutOn ? null : location,
});

function SowForm({ packet, taskId, plannedId, onClose, ...props }: SowFormProps): ReactElement {
  // As it was when the form opened, whatever another member sows meanwhile.
  const [planned] = useState(props.planned);
  const today = useToday();
  const [sow] = useSowPacketMutation();
  const [undo] = useUndoSowingMutation();
  const { complete } = usePlanSteps();
  const announceSown = useAnnounceSown();

  async function save(values: Values): Promise<void> {
    const plants = { ...offspringInput(values), taskId };
    if (planned && values.isPlanned) {
      await complete(planned.id, { step: 'SOW_OUTSIDE', date: values.plantedDate, packetId: packet.id, plants });
    } else {
      const sowing = (await sow({ variables: { id: packet.id, input: plants } })).data?.sowPacket;
      if (sowing) announceSown(values.displayName, sowing.seedlingIds, () => undo({ variables: { id: sowing.id } }));
    }
    onClose();
  }
  const isLikely = planned && (plannedId !== undefined || planned.sowOn <= addDays(today, DAYS_EARLY));
  const start: Values = {
    ...startingValues(packet, 'SOW', today),
    isPlanned: false,
    ...(isLikely && asPlanned(planned)),
  };
  return (
    <SaveForm
      initialValues={start}
      schema={PROPAGATION_SCHEMA}
      fallback={msg`Failed to make the new plants`}
      onSave={save}
    >
      <Typography color="textSecondary" sx={{ overflowWrap: 'anywhere' }}>
        {packet.displayName} · {stockWords(packet.seedStock)}
      </Typography>
      {planned && (
        <FormCheckbox
          name="isPlanned"
          label={t`This is the sowing planned for ${{ date: formatShortDay(planned.sowOn) }}`}
        />
      )}
      <OffspringFields parent={packet} />
      <ModalSubmit onCancel={onClose}>{t`Add plants`}</ModalSubmit>
    </SaveForm>
  );
}

export function SowDialog(props: SowDialogProps): ReactElement {
  const { packetId, plannedId, onClose } = props;
  const query = usePlanToSowQuery({
    variables: { packetId, plannedId: plannedId ?? '', isNamed: plannedId !== undefined },
    fetchPolicy: 'no-cache',
  });
  const data = query.data ?? query.previousData;
  const planned = data?.plannedSowing ?? data?.plant?.nextPlannedSowing;
  return (
    <Modal open onClose={onClose} title={t`Sow from a packet`}>
      <PlantLoader id={packetId}>
        {(packet) =>
          data || query.error ? <SowForm {...props} packet={packet} planned={planned} /> : <LinesSkeleton />
        }
      </PlantLoader>
    </Modal>
  );
}
