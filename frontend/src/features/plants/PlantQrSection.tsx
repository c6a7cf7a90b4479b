import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { paths } from '../../lib/paths';
import { QrDisplay } from '../../ui/QrDisplay';
import { Section } from '../../ui/Section';
import type { PlantDetailsFragment } from './plants.generated';

export function PlantQrSection({ plant }: { plant: PlantDetailsFragment }): ReactElement {
  return (
    <Section title="QR code">
      <Typography variant="body2" color="textSecondary" sx={{ mb: 2 }}>
        {plant.isPublic
          ? 'Anyone who scans it sees the public page of this plant, but never your notes.'
          : 'The public page is switched off, so this code works only when you are signed in.'}
      </Typography>
      <QrDisplay url={plant.publicUrl} name={plant.displayName} labelPath={paths.plantLabel(plant.id)} />
    </Section>
  );
}
