import type { Message } from '@contract/message';
import { FAILED } from '@contract/messages';
import { plural, t } from '@lingui/core/macro';
import { Plural, Trans } from '@lingui/react/macro';
import DeleteIcon from '@mui/icons-material/DeleteOutlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { type ReactElement, useState } from 'react';
import { errorMessage } from '../../lib/errors';
import { plantCount } from '../../lib/plantCount';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { ForEditors } from '../../ui/ForEditors';
import { toast } from '../../ui/toasts';
import { useDeletePlants, useUpdatePlants } from './plantMutations';
import { PlantNames } from './PlantNames';

interface DeletePlantsButtonProps {
  plantIds: string[];
  /** What to call them. Without it, they are counted and listed. */
  name?: string;
  isDead?: boolean;
  onDeleted: () => void;
  onMarkedDead?: () => void;
}

/** Asks first, and offers to keep the record of a plant that has died. */
export function DeletePlantsButton(props: DeletePlantsButtonProps): ReactElement {
  const count = props.plantIds.length;
  const { plantIds, name = plantCount(count), isDead = false, onDeleted, onMarkedDead } = props;
  const deletePlants = useDeletePlants();
  const updatePlants = useUpdatePlants();
  const [state, setState] = useState<{ open: boolean; pending?: boolean; error?: string }>({ open: false });

  const attempt = (work: () => Promise<void>, fallback: Message): void => {
    setState({ open: true, pending: true });
    work().then(
      () => setState({ open: false }),
      (error: unknown) => setState({ open: true, error: errorMessage(error, fallback) }),
    );
  };

  const remove = async (): Promise<void> => {
    await deletePlants(plantIds);
    toast.success(plural(count, { 1: 'Plant deleted', other: '# plants deleted' }));
    onDeleted();
  };

  const markDead = async (): Promise<void> => {
    await updatePlants(plantIds, { status: 'DEAD' });
    toast.success(t`Marked as dead`);
    onMarkedDead?.();
  };

  const plant = <strong>{name}</strong>;
  return (
    <ForEditors>
      <Button color="error" startIcon={<DeleteIcon />} onClick={() => setState({ open: true })}>
        {t`Delete`}
      </Button>
      <ConfirmDialog
        {...state}
        title={plural(count, { 1: 'Delete this plant?', other: 'Delete these plants?' })}
        confirmLabel={t`Delete`}
        onConfirm={() => attempt(remove, FAILED.deletePlant)}
        onClose={() => setState({ open: false })}
        alternative={
          !isDead && (
            <Button variant="outlined" disabled={state.pending} onClick={() => attempt(markDead, FAILED.updatePlant)}>
              {t`Mark as dead`}
            </Button>
          )
        }
      >
        <Plural
          value={count}
          _1={<Trans>{plant} will be deleted for good, and its labels will stop working.</Trans>}
          other={
            <Trans>
              <strong># plants</strong> will be deleted for good, and their labels will stop working.
            </Trans>
          }
        />{' '}
        {!isDead &&
          plural(count, {
            1: 'To keep the record, mark it as dead instead.',
            other: 'To keep the record, mark them as dead instead.',
          })}
        {props.name === undefined && (
          <Box sx={{ mt: 1.5 }}>
            <PlantNames plantIds={plantIds} />
          </Box>
        )}
      </ConfirmDialog>
    </ForEditors>
  );
}
