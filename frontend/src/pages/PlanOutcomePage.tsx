import { t } from '@lingui/core/macro';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { OutcomeList } from '../features/plan/OutcomeList';
import { PlanLoader } from '../features/plan/PlanLoader';
import { SeasonFrame } from '../features/plan/SeasonFrame';
import { YieldsTable } from '../features/plan/YieldsTable';
import { Section } from '../ui/Section';

export function PlanOutcomePage(): ReactElement {
  return (
    <SeasonFrame tab="planOutcome">
      {(season) => (
        <Stack spacing={3}>
          <YieldsTable season={season} />
          <Section bare title={t`As planned, and as it went`}>
            <PlanLoader year={season.year}>{(sowings) => <OutcomeList sowings={sowings} />}</PlanLoader>
          </Section>
        </Stack>
      )}
    </SeasonFrame>
  );
}
