import { plural, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { LOCALE } from '../../lib/locale';
import type { CollectionFiguresQuery } from './dashboard.generated';

type Summary = CollectionFiguresQuery['collectionSummary'];

export function CollectionFigures({ summary }: { summary: Summary }): ReactElement {
  const packets = summary.byStatus.find(({ label }) => label === 'SEED')?.count ?? 0;
  const plants = summary.plantCount - packets;
  const packetFigure = [packets, plural({ count: packets }, { one: 'Packet', other: 'Packets' })] as const;
  const figures = [
    [plants, plural({ count: plants }, { one: 'Plant', other: 'Plants' })],
    ...(packets > 0 ? [packetFigure] : []),
    [summary.varietyCount, plural({ count: summary.varietyCount }, { one: 'Variety', other: 'Varieties' })],
    [summary.speciesCount, plural({ count: summary.speciesCount }, { one: 'Species', other: 'Species' })],
    [summary.genusCount, plural({ count: summary.genusCount }, { one: 'Genus', other: 'Genera' })],
    [summary.sourceCount, plural({ count: summary.sourceCount }, { one: 'Source', other: 'Sources' })],
  ] as const;
  return (
    <Paper
      component="ul"
      aria-label={t`The collection in figures`}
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
      {figures.map(([count, name], place) => (
        <Box
          component="li"
          key={place}
          sx={{ flex: '1 1 auto', textAlign: 'center', '& + &': { borderLeft: 1, borderColor: 'divider' } }}
        >
          <Typography variant="h1" component="div" color="primary" sx={{ fontSize: { xs: '1.5rem', sm: '2.25rem' } }}>
            {count.toLocaleString(LOCALE)}
          </Typography>{' '}
          <Typography color="textSecondary" sx={{ fontSize: { xs: '0.75rem', sm: '0.875rem' } }}>
            {name}
          </Typography>
        </Box>
      ))}
    </Paper>
  );
}
