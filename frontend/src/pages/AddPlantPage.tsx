import Paper from '@mui/material/Paper';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { AddPlantForm, addPlantTitle } from '../features/plants/AddPlantForm';
import { PlantTips } from '../features/plants/PlantTips';
import { useSource } from '../features/sources/useSource';
import { paths } from '../lib/paths';
import { usePageTitle } from '../lib/usePageTitle';
import { useUrlParams } from '../lib/useUrlParams';
import { Columns } from '../ui/Columns';
import { PageHeader } from '../ui/PageHeader';

export function AddPlantPage(): ReactElement {
  const navigate = useNavigate();
  const source = useSource(useUrlParams().text('sourceId'));
  const title = addPlantTitle(source);
  usePageTitle(title);
  return (
    <>
      <PageHeader title={title} />
      <Columns aside={<PlantTips />}>
        <Paper sx={{ p: { xs: 2, sm: 3 } }}>
          <AddPlantForm
            defaultSource={source}
            onCancel={() => void navigate(source ? paths.sources : paths.plants, { replace: true })}
          />
        </Paper>
      </Columns>
    </>
  );
}
