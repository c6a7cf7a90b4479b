import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '../../lib/paths';
import { ForEditors } from '../../ui/ForEditors';
import { EmptyPanel } from '../../ui/panels';
import { PlantDrawing } from '../varieties/PlantDrawing';

const SAMPLES = ['flower', 'houseplant', 'vegetable'];

export function NoPlantsYet(): ReactElement {
  const drawings = (
    <Box sx={{ display: 'flex', gap: 1 }}>
      {SAMPLES.map((plantType) => (
        <Box
          key={plantType}
          sx={{ width: { xs: 76, sm: 112 }, aspectRatio: 1, borderRadius: '50%', overflow: 'hidden' }}
        >
          <PlantDrawing plantType={plantType} />
        </Box>
      ))}
    </Box>
  );
  return (
    <EmptyPanel
      title={t`Your notebook is waiting for its first plant`}
      icon={drawings}
      action={
        <ForEditors>
          <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'center', gap: 1 }}>
            <Button component={Link} to={paths.addPlant} variant="contained" size="large">
              {t`Add your first plant`}
            </Button>
            <Button component={Link} to={paths.import} variant="outlined" size="large">
              {t`Import a spreadsheet`}
            </Button>
            <Button component={Link} to={paths.seedBox} size="large">
              {t`Start a seed box`}
            </Button>
          </Box>
        </ForEditors>
      }
    >
      {t`A name is all it needs. Pick a variety from the catalogue to get its botanical name, then print a QR label for the pot.`}
    </EmptyPanel>
  );
}
