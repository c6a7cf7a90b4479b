import { msg, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { errorMessage } from '../../lib/errors';
import { groupsOf } from '../../lib/groups';
import { paths } from '../../lib/paths';
import { Pagination } from '../../ui/Pagination';
import { ErrorPanel } from '../../ui/panels';
import { Section } from '../../ui/Section';
import { LinesSkeleton } from '../../ui/skeletons';
import { yieldWords } from './amounts';
import { useYieldsQuery, type YieldsQuery } from './journal.generated';
import { useUnitSystem } from './unitSystem';
import { UnitToggle } from './UnitToggle';

type Yield = YieldsQuery['yields']['items'][number];

const PAGE_SIZE = 12;

/** Many common names already hold their cultivar. */
const varietyLabel = ({ localName: name, cultivarName }: NonNullable<Yield['variety']>): string =>
  cultivarName && !name.includes(cultivarName) ? `${name} '${cultivarName}'` : name;

function YieldRow({ total, heaviest }: { total: Yield; heaviest: number }): ReactElement {
  const { variety, plant, grams } = total;
  const system = useUnitSystem();
  return (
    <div>
      <Box sx={{ display: 'flex', justifyContent: 'space-between', gap: 2, overflowWrap: 'anywhere' }}>
        {plant ? (
          <Link component={RouterLink} to={paths.plant(plant.id)}>
            {plant.displayName}
          </Link>
        ) : (
          <span>{variety && varietyLabel(variety)}</span>
        )}
        <Typography sx={{ fontWeight: 600, flexShrink: 0 }}>{yieldWords(total, system)}</Typography>
      </Box>
      {grams ? (
        <Box
          sx={{ mt: 0.5, height: 6, width: `${(100 * grams) / heaviest}%`, borderRadius: 3, bgcolor: 'secondary.main' }}
        />
      ) : null}
    </div>
  );
}

/** Harvests by year and variety. */
export function YieldsSection(): ReactElement {
  const [page, setPage] = useState(1);
  const { data, previousData, error, refetch } = useYieldsQuery({
    variables: { limit: PAGE_SIZE, offset: (page - 1) * PAGE_SIZE },
  });
  const { items: yields, total = 0 } = (data ?? previousData)?.yields ?? {};
  return (
    <Section title={t`Yields`} action={<UnitToggle />}>
      {error ? (
        <ErrorPanel message={errorMessage(error, msg`Failed to fetch yields`)} onRetry={refetch} />
      ) : (
        !yields && <LinesSkeleton />
      )}
      {yields?.length === 0 && (
        <Typography color="textSecondary">{t`Log a harvest, and it is totalled here by variety and year.`}</Typography>
      )}
      {groupsOf(yields ?? [], (total) => String(total.year)).map((year) => (
        <Stack key={year[0].year} spacing={1.25} sx={{ mb: 1.5 }}>
          <Typography variant="overline" component="h3" color="textSecondary">
            {year[0].year}
          </Typography>
          {year.map((each) => (
            <YieldRow key={(each.variety ?? each.plant)?.id} total={each} heaviest={year[0].grams ?? 1} />
          ))}
        </Stack>
      ))}
      <Pagination page={page} pageSize={PAGE_SIZE} total={total} onChange={setPage} />
    </Section>
  );
}
