import { PROBLEM_KIND_LABELS } from '@contract/health';
import { plural, t } from '@lingui/core/macro';
import Chip from '@mui/material/Chip';
import type { ReactElement } from 'react';
import { formatDay } from '../../lib/dates';
import { say } from '../../lib/language';
import { paths } from '../../lib/paths';
import { plantCount } from '../../lib/plantCount';
import { RowLink } from '../../ui/RowLink';
import { ListRow, RowList } from '../../ui/RowList';
import type { ProblemFaceFragment } from './health.generated';

/** "Pest · Since 3 May 2025 · 4 plants · 2 in quarantine". */
export function problemSummary(problem: ProblemFaceFragment): string {
  const { kind, openedOn, closedOn, quarantineCount } = problem;
  const from = formatDay(openedOn);
  return [
    say(PROBLEM_KIND_LABELS[kind]),
    closedOn ? t`From ${from} to ${{ to: formatDay(closedOn) }}` : t`Since ${from}`,
    plantCount(problem.plantCount),
    quarantineCount > 0 && plural(quarantineCount, { one: '# in quarantine', other: '# in quarantine' }),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function ProblemRows({ problems }: { problems: readonly ProblemFaceFragment[] }): ReactElement {
  return (
    <RowList>
      {problems.map((problem) => (
        <ListRow
          key={problem.id}
          title={<RowLink to={paths.problem(problem.id)}>{problem.name}</RowLink>}
          detail={problemSummary(problem)}
        >
          {!problem.closedOn && (
            <Chip size="small" label={t`Ongoing`} sx={{ bgcolor: 'tint.rose.bg', color: 'tint.rose.fg' }} />
          )}
        </ListRow>
      ))}
    </RowList>
  );
}
