import Box from '@mui/material/Box';
import type { ReactElement, ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { paths } from '../../lib/paths';
import { Modal, ModalActions } from '../../ui/Modal';
import { useSource } from '../sources/useSource';
import { AddPlantForm, addPlantTitle } from './AddPlantForm';
import { PlantTips } from './PlantTips';

function TipsAndActions({ children }: { children: ReactNode }): ReactElement {
  return (
    <>
      <Box sx={{ mt: 2 }}>
        <PlantTips />
      </Box>
      <ModalActions>{children}</ModalActions>
    </>
  );
}

interface AddPlantDialogProps {
  open: boolean;
  onClose: () => void;
  defaultSourceId?: string | undefined;
}

export function AddPlantDialog({ open, onClose, defaultSourceId }: AddPlantDialogProps): ReactElement {
  const navigate = useNavigate();
  const defaultSource = useSource(defaultSourceId);

  const showPlant = (id: string): void => {
    onClose();
    void navigate(paths.plant(id));
  };

  return (
    <Modal open={open} onClose={onClose} title={addPlantTitle(defaultSource)} size="lg">
      <AddPlantForm defaultSource={defaultSource} onSuccess={showPlant} onCancel={onClose} Actions={TipsAndActions} />
    </Modal>
  );
}
