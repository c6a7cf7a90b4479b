import { t } from '@lingui/core/macro';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { paths } from '../../lib/paths';
import { useCollections } from '../../lib/useCollection';
import { QrDisplay } from '../../ui/QrDisplay';
import { Section } from '../../ui/Section';
import type { PlantDetailsFragment } from './plants.generated';

export function PlantQrSection({ plant }: { plant: PlantDetailsFragment }): ReactElement {
  const isPrivate = useCollections().open?.isPrivate;
  const whyPrivate = isPrivate
    ? t`The collection is private, so this code works only when you are signed in.`
    : t`The public page is switched off, so this code works only when you are signed in.`;
  return (
    <Section title={t`QR code`}>
      <Typography variant="body2" color="textSecondary" sx={{ mb: 2 }}>
        {plant.isPublic && !isPrivate
          ? t`Anyone who scans it sees the public page of this plant, but never your notes.`
          : whyPrivate}
      </Typography>
      <QrDisplay url={plant.publicUrl} name={plant.displayName} labelPath={paths.plantLabel(plant.id)} />
    </Section>
  );
}
