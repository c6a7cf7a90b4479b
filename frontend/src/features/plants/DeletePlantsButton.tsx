import { DELETED_UNASKED } from '@contract/history';
import type { Message } from '@contract/message';
import { FAILED } from '@contract/messages';
import { plural, t } from '@lingui/core/macro';
import { Plural, Trans } from '@lingui/react/macro';
import DeleteIcon from '@mui/icons-material/DeleteOutlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import TextField from '@mui/material/TextField';
import { type ReactElement, useState } from 'react';
import { errorMessage } from '../../lib/errors';
import { plantCount } from '../../lib/plantCount';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { ForEditors } from '../../ui/ForEditors';
import { toast } from '../../ui/toasts';
import { useAnnounceDeleted } from '../bin/useRestore';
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
  const announceDeleted = useAnnounceDeleted();
  const [state, setState] = useState<{ open: boolean; pending?: boolean; error?: string }>({ open: false });
  const [typed, setTyped] = useState('');
  const mustBeTyped = count > DELETED_UNASKED;
  const open = (): void => {
    setTyped('');
    setState({ open: true });
  };

  const attempt = (work: () => Promise<void>, fallback: Message): void => {
    setState({ open: true, pending: true });
    work().then(
      () => setState({ open: false }),
      (error: unknown) => setState({ open: true, error: errorMessage(error, fallback) }),
    );
  };

  const remove = async (): Promise<void> => {
    await deletePlants(plantIds);
    announceDeleted(plural(count, { 1: 'Plant deleted', other: '# plants deleted' }), plantIds);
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
      <Button color="error" startIcon={<DeleteIcon />} onClick={open}>
        {t`Delete`}
      </Button>
      <ConfirmDialog
        {...state}
        pending={state.pending === true || (mustBeTyped && typed.replace(/\D/g, '') !== String(count))}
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
          _1={<Trans>{plant} will go to the bin. Its labels will not work while it is there.</Trans>}
          other={
            <Trans>
              <strong># plants</strong> will go to the bin. Their labels will not work while they are there.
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
        {mustBeTyped && (
          <TextField
            fullWidth
            label={t`Type ${count} to delete them`}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            autoComplete="off"
            slotProps={{ htmlInput: { inputMode: 'numeric' } }}
            sx={{ mt: 2 }}
          />
        )}
      </ConfirmDialog>
    </ForEditors>
  );
}
