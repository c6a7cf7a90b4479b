import { msg, t } from '@lingui/core/macro';
import FlowerIcon from '@mui/icons-material/LocalFloristOutlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Paper from '@mui/material/Paper';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useBloomCalendarQuery } from '../features/blooms/blooms.generated';
import { BloomTable, MONTHS } from '../features/blooms/BloomTable';
import { RecordsFrame } from '../features/records/RecordsFrame';
import { monthName } from '../lib/dates';
import { paths } from '../lib/paths';
import { useUrlParams } from '../lib/useUrlParams';
import { PagedList, usePageWindow } from '../ui/PagedList';
import { EmptyPanel } from '../ui/panels';
import { SearchField } from '../ui/SearchField';
import { SelectField } from '../ui/SelectField';

const FILTERS = {
  display: 'grid',
  gap: 2,
  mb: 2,
  gridTemplateColumns: { xs: '1fr 1fr', sm: '2fr 1fr 1fr' },
  '& > :first-of-type': { gridColumn: { xs: 'span 2', sm: 'auto' } },
};

export function BloomsPage(): ReactElement {
  const params = useUrlParams();
  const search = params.text('q');
  const month = MONTHS.find((each) => String(each) === params.text('month'));
  const year = /^[1-9]\d{3}$/.test(params.text('year')) ? Number(params.text('year')) : undefined;
  const query = useBloomCalendarQuery({ variables: { search, year, month, ...usePageWindow() } });
  const years = (query.data ?? query.previousData)?.bloomYears ?? [];
  const yearOptions = [...new Set(year ? [...years, year] : years)].map((each) => ({
    value: String(each),
    label: String(each),
  }));
  const empty =
    years.length > 0 ? (
      <EmptyPanel title={t`No blooms match`} />
    ) : (
      <EmptyPanel
        title={t`No blooms yet`}
        icon={<FlowerIcon />}
        action={<Button component={Link} to={paths.plants} variant="contained">{t`Go to My Plants`}</Button>}
      >
        {t`Log In bloom on a plant’s page, and its months appear here, year after year.`}
      </EmptyPanel>
    );
  return (
    <RecordsFrame tab="blooms">
      {years.length > 0 && (
        <Box sx={FILTERS}>
          <SearchField
            label={t`Search plants`}
            value={search}
            onChange={(q) => params.update({ q }, { replace: true })}
          />
          <SelectField
            label={t`Year`}
            emptyLabel={t`All years`}
            options={yearOptions}
            value={year?.toString()}
            onChange={(chosen) => params.update({ year: chosen })}
          />
          <SelectField
            label={t`Month`}
            emptyLabel={t`All months`}
            options={MONTHS.map((each) => ({ value: String(each), label: monthName(each) }))}
            value={month?.toString()}
            onChange={(chosen) => params.update({ month: chosen })}
          />
        </Box>
      )}
      <PagedList
        query={query}
        pageOf={(data) => data.bloomCalendar}
        failure={msg`Failed to load the blooms`}
        empty={empty}
      >
        {(plants) => (
          <Paper variant="outlined" sx={{ p: { xs: 1.5, sm: 2.5 } }}>
            <BloomTable plants={plants} onlyYear={year} namesPlants />
          </Paper>
        )}
      </PagedList>
    </RecordsFrame>
  );
}
