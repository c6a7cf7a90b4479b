import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { Section } from '../../ui/Section';
import { usePlantProblemsQuery } from './health.generated';
import { ProblemRows } from './ProblemRows';

/** Shows nothing for a plant that has never had a problem. */
export function HealthSection({ plantId }: { plantId: string }): ReactElement | null {
  const { data, previousData } = usePlantProblemsQuery({ variables: { id: plantId } });
  const problems = (data ?? previousData)?.plant?.problems ?? [];
  if (problems.length === 0) return null;
  return (
    <Section title={t`Health`}>
      <ProblemRows problems={problems} />
    </Section>
  );
}
