import { PAGE_SIZE } from '@contract/limits';
import { planYear } from '@contract/plan';
import { msg, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { errorMessage } from '../../lib/errors';
import { groupsOf } from '../../lib/groups';
import { type Column, DataTable } from '../../ui/DataTable';
import { ErrorPanel } from '../../ui/panels';
import { Section } from '../../ui/Section';
import { yieldWords } from '../journal/amounts';
import { useUnitSystem } from '../journal/unitSystem';
import { GroupChoice, useGroup } from './GroupChoice';
import { type SeasonYieldsQuery, useSeasonYieldsQuery } from './plan.generated';
import { type Season, yearLabel } from './useSeason';

interface Row {
  id: string;
  totals: SeasonYieldsQuery['seasonYields']['items'];
}

/** A year's yields beside those of the two before it. */
export function YieldsTable({ season }: { season: Season }): ReactElement {
  const [by, system] = [useGroup(), useUnitSystem()];
  const years = [season.year - 2, season.year - 1, season.year];
  const query = useSeasonYieldsQuery({ variables: { by, years, limit: PAGE_SIZE.max } });
  const { items, total = 0 } = (query.data ?? query.previousData)?.seasonYields ?? {};
  const rows = groupsOf(items ?? [], ({ name }) => name ?? '').map((totals): Row => ({
    id: totals[0].name ?? '',
    totals,
  }));
  const columns: Column<Row>[] = [
    { key: 'name', header: by === 'BED' ? msg`Bed` : msg`Crop`, render: ({ id }) => id || t`No location` },
    ...years.map((year): Column<Row> => ({
      key: String(year),
      header: msg`${{ year: yearLabel(planYear(season.climate, year)) }}`,
      align: 'right',
      render({ totals }) {
        const harvested = totals.find((each) => each.year === year);
        return harvested ? (
          <Box component="span" sx={{ whiteSpace: 'nowrap' }}>
            {yieldWords(harvested, system)}
          </Box>
        ) : (
          '–'
        );
      },
    })),
  ];
  return (
    <Section bare title={t`Yields`} action={<GroupChoice />}>
      {query.error ? (
        <ErrorPanel message={errorMessage(query.error, msg`Failed to fetch yields`)} onRetry={query.refetch} />
      ) : (
        <DataTable
          label={t`Yields`}
          columns={columns}
          rows={rows}
          loading={!items}
          emptyMessage={t`Log a harvest, and it is added up here.`}
        />
      )}
      {total > PAGE_SIZE.max && (
        <Typography color="textSecondary">{t`The rest are in the journal’s yields.`}</Typography>
      )}
    </Section>
  );
}
