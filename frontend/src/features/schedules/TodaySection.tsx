import { plural, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { groupsOf } from '../../lib/groups';
import { paths } from '../../lib/paths';
import { useToday, useViewer } from '../../lib/useViewer';
import { FieldRow } from '../../ui/FieldRow';
import { ErrorPanel } from '../../ui/panels';
import { Section } from '../../ui/Section';
import { LinesSkeleton } from '../../ui/skeletons';
import type { TaskFaceFragment } from './schedules.generated';
import { TaskGroup } from './TaskGroup';
import { useDueTasks } from './useDueTasks';
import { useOnlyMine } from './useOnlyMine';
import { useTaskActions } from './useTaskActions';

const placeIdOf = (task: TaskFaceFragment): string => task.plant.location?.id ?? '';
const placeOf = (task: TaskFaceFragment): string => task.plant.location?.path ?? t`No location`;

function summaryOf(count: number, overdue: number): string {
  if (count === 0) return t`Nothing is due. Care that you schedule for a plant shows here.`;
  if (overdue === 0) return plural(count, { one: '# task', other: '# tasks' });
  return t`${plural(count, { one: '# task', other: '# tasks' })}, ${plural(overdue, { one: '# overdue', other: '# overdue' })}`;
}

export function DueTasks({ locationId }: { locationId?: string | undefined }): ReactElement {
  const today = useToday();
  const { id: userId } = useViewer();
  const [onlyMine, setOnlyMine] = useOnlyMine();
  const actions = useTaskActions();
  const { tasks: due, error, retry } = useDueTasks(locationId);
  if (!due) return error ? <ErrorPanel message={error} onRetry={retry} /> : <LinesSkeleton />;

  const all = due.filter(actions.isShown);
  const mine = all.filter((task) => task.assignee?.userId === userId);
  const tasks = onlyMine ? mine : all;
  const overdue = tasks.filter((task) => task.dueOn < today).length;
  return (
    <>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, mt: -1, mb: tasks.length > 0 ? 1.5 : 0 }}>
        <Typography color="textSecondary" sx={{ flex: 1 }}>
          {tasks.length === 0 && all.length > 0
            ? t`None of today’s tasks is assigned to you.`
            : summaryOf(tasks.length, overdue)}
        </Typography>
        {(onlyMine || due.some((task) => task.assignee)) && (
          <Button
            size="small"
            variant={onlyMine ? 'contained' : 'outlined'}
            aria-pressed={onlyMine}
            onClick={() => setOnlyMine(!onlyMine)}
            sx={{ flex: 'none' }}
          >
            {t`Only mine`}
          </Button>
        )}
      </Box>
      <FieldRow minWidth={320}>
        {groupsOf(tasks, placeIdOf).map((here) => (
          <TaskGroup key={placeIdOf(here[0])} place={placeOf(here[0])} tasks={here} actions={actions} />
        ))}
      </FieldRow>
    </>
  );
}

/** What is due and overdue, by location. The server sends the most overdue first. */
export function TodaySection({ locationId }: { locationId?: string }): ReactElement {
  const toCalendar = (
    <Button component={Link} to={paths.calendar} size="small">
      {t`Calendar`}
    </Button>
  );
  return (
    <Section bare title={t`Today`} action={toCalendar}>
      <DueTasks locationId={locationId} />
    </Section>
  );
}
