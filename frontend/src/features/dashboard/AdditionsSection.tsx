import { plural, t } from '@lingui/core/macro';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import type { Tally } from '../../lib/schema.generated';
import { Section } from '../../ui/Section';
import { MonthChart } from './MonthChart';

export function AdditionsSection({ months }: { months: readonly Tally[] }): ReactElement {
  const total = months.reduce((sum, month) => sum + month.count, 0);
  return (
    <Section title={t`Month by month`}>
      <Typography variant="body2" color="textSecondary" sx={{ mb: 1 }}>
        {plural(total, {
          one: '# plant added in the last twelve months',
          other: '# plants added in the last twelve months',
        })}
      </Typography>
      <MonthChart months={months} />
    </Section>
  );
}
