import { t } from '@lingui/core/macro';
import Skeleton from '@mui/material/Skeleton';
import Typography from '@mui/material/Typography';
import { type ReactElement, Suspense } from 'react';
import { lazyNamed } from '../../lib/lazyNamed';
import { FieldRow } from '../../ui/FieldRow';
import { ErrorPanel } from '../../ui/panels';
import { Section } from '../../ui/Section';
import { useUnitSystem } from './unitSystem';
import { growthSeries } from './growthSeries';
import { UnitToggle } from './UnitToggle';
import { useJournal } from './useJournal';

const GrowthChart = lazyNamed('GrowthChart', () => import('./GrowthChart'));
const CHART_HEIGHT = 170;

/** Appears with a plant's first measurement or harvest. */
export function GrowthSection({ plantId }: { plantId: string }): ReactElement | null {
  const { entries = [], error, retry } = useJournal({ plantId, kinds: ['MEASURE', 'HARVEST'] }, { loadsAll: true });
  const allSeries = growthSeries(entries, useUnitSystem());
  if (allSeries.length === 0) {
    return error ? (
      <Section title={t`Growth`}>
        <ErrorPanel message={error} onRetry={retry} />
      </Section>
    ) : null;
  }
  return (
    <Section title={t`Growth`} action={<UnitToggle />}>
      <FieldRow minWidth={280}>
        {allSeries.map((series) => (
          <div key={series.key}>
            <Typography variant="subtitle2" component="h3" sx={{ overflowWrap: 'anywhere' }}>
              {series.title}
            </Typography>
            <Typography variant="body2" color="textSecondary">
              {series.summary}
            </Typography>
            {series.points.length > 1 && (
              <Suspense fallback={<Skeleton variant="rounded" height={CHART_HEIGHT} />}>
                <GrowthChart series={series} height={CHART_HEIGHT} />
              </Suspense>
            )}
          </div>
        ))}
      </FieldRow>
    </Section>
  );
}
