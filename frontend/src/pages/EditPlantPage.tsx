import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Paper from '@mui/material/Paper';
import type { ReactElement } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { EditPlantForm } from '../features/plants/EditPlantForm';
import { PlantLoader } from '../features/plants/PlantLoader';
import { paths } from '../lib/paths';
import { usePageTitle } from '../lib/usePageTitle';
import { PageHeader } from '../ui/PageHeader';

export function EditPlantPage(): ReactElement {
  const { id = '' } = useParams();
  const navigate = useNavigate();
  usePageTitle(t`Edit Plant`);
  return (
    <PlantLoader id={id}>
      {(plant) => (
        <Box sx={{ maxWidth: 760, mx: 'auto' }}>
          <PageHeader title={t`Edit Plant`} subtitle={plant.displayName} />
          <Paper sx={{ p: { xs: 2, sm: 3 } }}>
            <EditPlantForm key={id} plant={plant} onDone={() => void navigate(paths.plant(id), { replace: true })} />
          </Paper>
        </Box>
      )}
    </PlantLoader>
  );
}
