import { counted } from '@contract/wording';
import Skeleton from '@mui/material/Skeleton';
import Typography from '@mui/material/Typography';
import { type ReactElement, Suspense } from 'react';
import { lazyNamed } from '../../lib/lazyNamed';
import type { Tally } from '../../lib/schema.generated';
import { Section } from '../../ui/Section';

const MonthChart = lazyNamed('MonthChart', () => import('./MonthChart'));
const CHART_HEIGHT = 220;

export function AdditionsSection({ months }: { months: readonly Tally[] }): ReactElement {
  const total = months.reduce((sum, month) => sum + month.count, 0);
  return (
    <Section title="Month by month">
      <Typography variant="body2" color="textSecondary" sx={{ mb: 1 }}>
        {counted(total, 'plant')} added in the last twelve months
      </Typography>
      <Suspense fallback={<Skeleton variant="rounded" height={CHART_HEIGHT} />}>
        <MonthChart months={months} height={CHART_HEIGHT} />
      </Suspense>
    </Section>
  );
}
