import type { Message } from '@contract/message';
import { FAILED } from '@contract/messages';
import { counted } from '@contract/wording';
import DeleteIcon from '@mui/icons-material/DeleteOutlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { type ReactElement, useState } from 'react';
import { errorMessage } from '../../lib/errors';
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
  const { plantIds, name = counted(plantIds.length, 'plant'), isDead = false, onDeleted, onMarkedDead } = props;
  const deletePlants = useDeletePlants();
  const updatePlants = useUpdatePlants();
  const [state, setState] = useState<{ open: boolean; pending?: boolean; error?: string }>({ open: false });
  const isOne = plantIds.length === 1;

  const attempt = (work: () => Promise<void>, fallback: Message): void => {
    setState({ open: true, pending: true });
    work().then(
      () => setState({ open: false }),
      (error: unknown) => setState({ open: true, error: errorMessage(error, fallback) }),
    );
  };

  const remove = async (): Promise<void> => {
    await deletePlants(plantIds);
    toast.success(isOne ? 'Plant deleted' : `${name} deleted`);
    onDeleted();
  };

  const markDead = async (): Promise<void> => {
    await updatePlants(plantIds, { status: 'DEAD' });
    toast.success('Marked as dead');
    onMarkedDead?.();
  };

  return (
    <ForEditors>
      <Button color="error" startIcon={<DeleteIcon />} onClick={() => setState({ open: true })}>
        Delete
      </Button>
      <ConfirmDialog
        {...state}
        title={isOne ? 'Delete this plant?' : 'Delete these plants?'}
        confirmLabel="Delete"
        onConfirm={() => attempt(remove, FAILED.deletePlant)}
        onClose={() => setState({ open: false })}
        alternative={
          !isDead && (
            <Button variant="outlined" disabled={state.pending} onClick={() => attempt(markDead, FAILED.updatePlant)}>
              Mark as dead
            </Button>
          )
        }
      >
        <strong>{name}</strong> will be deleted for good, and {isOne ? 'its' : 'their'} labels will stop working.
        {!isDead && ` To keep the record, mark ${isOne ? 'it' : 'them'} as dead instead.`}
        {props.name === undefined && (
          <Box sx={{ mt: 1.5 }}>
            <PlantNames plantIds={plantIds} />
          </Box>
        )}
      </ConfirmDialog>
    </ForEditors>
  );
}
