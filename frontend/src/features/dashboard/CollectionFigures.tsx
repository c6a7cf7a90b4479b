import Box from '@mui/material/Box';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import type { CollectionFiguresQuery } from './dashboard.generated';

type Summary = CollectionFiguresQuery['collectionSummary'];

export function CollectionFigures({ summary }: { summary: Summary }): ReactElement {
  const figures = [
    [summary.plantCount, 'Plant', 'Plants'],
    [summary.varietyCount, 'Variety', 'Varieties'],
    [summary.speciesCount, 'Species', 'Species'],
    [summary.genusCount, 'Genus', 'Genera'],
    [summary.sourceCount, 'Source', 'Sources'],
  ] as const;
  return (
    <Paper
      component="ul"
      aria-label="The collection in figures"
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        justifyContent: 'center',
        rowGap: 1.5,
        m: 0,
        px: 0,
        py: 2,
        listStyle: 'none',
      }}
    >
      {figures.map(([count, one, many]) => (
        <Box
          component="li"
          key={many}
          sx={{ flex: '1 1 auto', textAlign: 'center', '& + &': { borderLeft: 1, borderColor: 'divider' } }}
        >
          <Typography variant="h1" component="div" color="primary" sx={{ fontSize: { xs: '1.5rem', sm: '2.25rem' } }}>
            {count.toLocaleString()}
          </Typography>{' '}
          <Typography color="textSecondary" sx={{ fontSize: { xs: '0.75rem', sm: '0.875rem' } }}>
            {count === 1 ? one : many}
          </Typography>
        </Box>
      ))}
    </Paper>
  );
}
