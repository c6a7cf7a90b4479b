import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import type { ReactElement, ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { formatDay, formatInstantDay } from '../../lib/dates';
import { paths } from '../../lib/paths';
import { type Fact, Facts } from '../../ui/Facts';
import { Section } from '../../ui/Section';
import type { PlantDetailsFragment } from './plants.generated';

export function PlantDetailsSection({
  plant,
  action,
}: {
  plant: PlantDetailsFragment;
  action: ReactNode;
}): ReactElement {
  const { source, location, plantedDate, tags, extraFields } = plant;
  const sourceLink = source && (
    <Link component={RouterLink} to={paths.plantsWith({ sourceId: source.id })}>
      {source.name}
    </Link>
  );
  const locationLink = location && (
    <Link component={RouterLink} to={paths.location(location.id)}>
      {location.path}
    </Link>
  );
  const tagLinks = tags.length > 0 && (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: '4px 16px' }}>
      {tags.map((tag) => (
        <Link key={tag} component={RouterLink} to={paths.plantsWith({ tag })}>
          {tag}
        </Link>
      ))}
    </Box>
  );
  return (
    <Section title={t`Details`} action={action}>
      <Facts
        facts={[
          [t`Planted`, plantedDate && formatDay(plantedDate)],
          [t`Location`, locationLink],
          [t`Source`, sourceLink],
          [t`Quantity`, plant.quantity.toLocaleString()],
          [t`Tags`, tagLinks],
          ...extraFields.map(({ name, value }): Fact => [name, value || '–']),
          [t`Notes`, plant.notes],
          [t`Public note`, plant.publicNote],
          [t`Added`, formatInstantDay(plant.createdAt)],
        ]}
      />
    </Section>
  );
}
