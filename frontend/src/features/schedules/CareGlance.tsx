import { CARE_WORDS, type CareKind, isCare } from '@contract/care';
import type { Day } from '@contract/days';
import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import type { ReactElement } from 'react';
import { dayInWords } from '../../lib/dates';
import { say } from '../../lib/language';
import { useToday } from '../../lib/useViewer';
import { GlanceItem } from '../../ui/Glance';
import { lineClamp } from '../../ui/lineClamp';
import { afterCare, useUnshownCare } from '../journal/unsentCare';
import { usePlantCareQuery } from './schedules.generated';
import { dueWords, taskTitle } from './taskWords';

/** These record how a plant is, and not what was done for it. */
const OBSERVATIONS: readonly CareKind[] = ['NOTE', 'MEASURE', 'BLOOM'];

/** A plant's last care, and every task that is due or else the next. Care that is still on its way counts. */
export function CareGlance({ plantId }: { plantId: string }): ReactElement {
  const today = useToday();
  const unshown = useUnshownCare();
  const { data, previousData } = usePlantCareQuery({ variables: { id: plantId } });
  const { tasks = [], latestEntries = [] } = (data ?? previousData)?.plant ?? {};

  const [last] = [...unshown.filter(({ plantIds }) => plantIds.includes(plantId)).reverse(), ...latestEntries]
    .flatMap(({ kind, date }): Array<{ kind: CareKind; date: Day }> =>
      isCare(kind) && !OBSERVATIONS.includes(kind) ? [{ kind, date: date ?? today }] : [],
    )
    .sort((a, b) => b.date.localeCompare(a.date));
  const coming = tasks
    .flatMap((task) => afterCare(task, plantId, unshown, today) ?? [])
    .sort((a, b) => a.dueOn.localeCompare(b.dueOn));
  const isDue = coming.some(({ dueOn }) => dueOn <= today);

  return (
    <>
      {last && (
        <GlanceItem label={t`Last care`}>
          {[say(CARE_WORDS[last.kind].done), dayInWords(last.date, today)].join(' · ')}
        </GlanceItem>
      )}
      {coming.length > 0 && (
        <GlanceItem label={isDue ? t`To do` : t`Coming up`}>
          {coming
            .filter(({ dueOn }, index) => index === 0 || dueOn <= today)
            .map((task) => (
              <Box key={task.id} sx={{ ...lineClamp(2), ...(isDue && { color: 'tint.clay.fg', fontWeight: 600 }) }}>
                {[taskTitle(task), dueWords(task.dueOn, today)].join(' · ')}
              </Box>
            ))}
        </GlanceItem>
      )}
    </>
  );
}
