import { msg, plural, t } from '@lingui/core/macro';
import SproutIcon from '@mui/icons-material/GrassOutlined';
import Button from '@mui/material/Button';
import { type ReactElement, useState } from 'react';
import { useCanEdit } from '../../lib/useCollection';
import { useToday } from '../../lib/useViewer';
import { Modal } from '../../ui/Modal';
import { ModalSubmit } from '../../ui/ModalSubmit';
import { SaveForm } from '../../ui/SaveForm';
import { toast } from '../../ui/toasts';
import { useOpenLabels } from '../labels/handOver';
import type { PlantDetailsFragment } from '../plants/plants.generated';
import { sowRequests } from '../plants/sowRequests';
import { usePropagatePlantMutation } from './propagation.generated';
import { PropagationFields } from './PropagationFields';
import {
  likelyMethod,
  PROPAGATION_SCHEMA,
  offspringInput,
  type PropagationValues,
  startingValues,
} from './propagationValues';

export function PropagateButton({ plant }: { plant: PlantDetailsFragment }): ReactElement | null {
  const openLabels = useOpenLabels();
  const today = useToday();
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const [propagate] = usePropagatePlantMutation();
  if (!useCanEdit()) return null;

  const save = async (values: PropagationValues): Promise<void> => {
    const { data } = await propagate({
      variables: { id: plant.id, input: { ...offspringInput(values), method: values.method } },
    });
    const ids = data?.propagatePlant.map((child) => child.id) ?? [];
    close();
    toast.success(plural({ count: ids.length }, { one: 'Added # plant', other: 'Added # plants' }), {
      action: { label: t`Print labels`, onClick: () => openLabels(ids) },
    });
  };

  if (plant.status === 'SEED') {
    return (
      <Button variant="contained" startIcon={<SproutIcon />} onClick={() => sowRequests.set([{ packetId: plant.id }])}>
        {t`Sow`}
      </Button>
    );
  }
  return (
    <>
      <Button startIcon={<SproutIcon />} onClick={() => setOpen(true)}>
        {t`Propagate`}
      </Button>
      <Modal open={open} onClose={close} title={t`New plants from ${{ displayName: plant.displayName }}`}>
        <SaveForm
          initialValues={startingValues(plant, likelyMethod(plant), today)}
          schema={PROPAGATION_SCHEMA}
          fallback={msg`Failed to make the new plants`}
          onSave={save}
        >
          <PropagationFields parent={plant} />
          <ModalSubmit onCancel={close}>{t`Add plants`}</ModalSubmit>
        </SaveForm>
      </Modal>
    </>
  );
}
