import { t } from '@lingui/core/macro';
import FormControlLabel from '@mui/material/FormControlLabel';
import Switch from '@mui/material/Switch';
import { type ReactElement, useState } from 'react';
import { Modal } from '../../ui/Modal';
import { ChangeList } from './ChangeList';

interface Props {
  plantId: string;
  name: string;
  onClose: () => void;
}

export function PlantHistoryDialog({ plantId, name, onClose }: Props): ReactElement {
  const [withCare, setWithCare] = useState(true);
  return (
    <Modal open onClose={onClose} title={t`History of ${name}`} size="lg">
      <FormControlLabel
        label={t`Show care too`}
        control={<Switch checked={withCare} onChange={(_event, checked) => setWithCare(checked)} />}
        sx={{ mb: 1 }}
      />
      <ChangeList key={String(withCare)} plantId={plantId} withoutCare={!withCare} />
    </Modal>
  );
}
