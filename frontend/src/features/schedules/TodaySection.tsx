import { plural, t } from '@lingui/core/macro';
import ExpandLess from '@mui/icons-material/ExpandLess';
import ExpandMore from '@mui/icons-material/ExpandMore';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { type ReactElement, Suspense, useState } from 'react';
import { Link } from 'react-router-dom';
import { groupsOf } from '../../lib/groups';
import { lazyNamed } from '../../lib/lazyNamed';
import { paths } from '../../lib/paths';
import { useToday, useViewer } from '../../lib/useViewer';
import { FieldRow } from '../../ui/FieldRow';
import { ErrorPanel } from '../../ui/panels';
import { Section } from '../../ui/Section';
import { LinesSkeleton } from '../../ui/skeletons';
import { fallsTo, isOfGarden, isOfPlant, placeOf, soonestFirst } from './anyTask';
import { RainOffer } from './RainOffer';
import { TaskGroup } from './TaskGroup';
import { useDueTasks } from './useDueTasks';
import { useGardenTasks } from './useGardenTasks';
import { useOnlyMine } from './useOnlyMine';
import { useTaskActions } from './useTaskActions';

const WeekAhead = lazyNamed('WeekAhead', () => import('./WeekAhead'));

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
  const garden = useGardenTasks(locationId);
  if (!due || !garden.tasks) return error ? <ErrorPanel message={error} onRetry={retry} /> : <LinesSkeleton />;

  const dueInGarden = garden.tasks.filter(({ dueOn }) => dueOn <= today);
  const all = soonestFirst([...dueInGarden, ...due.filter(actions.isShown)]);
  const mine = all.filter((task) => fallsTo(task, userId));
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
        {(onlyMine || [...due, ...dueInGarden].some((task) => task.assignee)) && (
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
      {garden.error && <ErrorPanel message={garden.error} onRetry={garden.retry} />}
      {garden.rain && <RainOffer rain={garden.rain} tasks={tasks.filter(isOfPlant)} actions={actions} />}
      <FieldRow minWidth={320}>
        {groupsOf(tasks, (task) => placeOf(task).id).map((here) => (
          <TaskGroup
            key={placeOf(here[0]).id}
            place={placeOf(here[0]).path}
            tasks={here.filter(isOfPlant)}
            gardenTasks={here.filter(isOfGarden)}
            actions={actions}
          />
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
  const [looksAhead, setLooksAhead] = useState(false);
  return (
    <Section bare title={t`Today`} action={toCalendar}>
      <DueTasks locationId={locationId} />
      <Button
        size="small"
        endIcon={looksAhead ? <ExpandLess /> : <ExpandMore />}
        aria-expanded={looksAhead}
        onClick={() => setLooksAhead(!looksAhead)}
        sx={{ mt: 0.5, mb: looksAhead ? 0.5 : -1.5, ml: -1 }}
      >
        {t`The week ahead`}
      </Button>
      <Suspense fallback={<LinesSkeleton />}>{looksAhead && <WeekAhead locationId={locationId} />}</Suspense>
    </Section>
  );
}
