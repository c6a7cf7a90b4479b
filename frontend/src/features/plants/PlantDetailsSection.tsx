import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { formatDay, formatInstantDay } from '../../lib/dates';
import { paths } from '../../lib/paths';
import { type Fact, Facts } from '../../ui/Facts';
import { Section } from '../../ui/Section';
import type { PlantDetailsFragment } from './plants.generated';

export function PlantDetailsSection({ plant }: { plant: PlantDetailsFragment }): ReactElement {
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
    <Section title="Details">
      <Facts
        facts={[
          ['Planted', plantedDate && formatDay(plantedDate)],
          ['Location', locationLink],
          ['Source', sourceLink],
          ['Quantity', plant.quantity.toLocaleString()],
          ['Tags', tagLinks],
          ...extraFields.map(({ name, value }): Fact => [name, value || '–']),
          ['Notes', plant.notes],
          ['Public note', plant.publicNote],
          ['Added', formatInstantDay(plant.createdAt)],
        ]}
      />
    </Section>
  );
}
