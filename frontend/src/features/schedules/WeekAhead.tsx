import { addDays, dateFormat, type Day } from '@contract/days';
import { plural, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { groupsOf } from '../../lib/groups';
import { LOCALE } from '../../lib/locale';
import { paths } from '../../lib/paths';
import { useToday, useViewer } from '../../lib/useViewer';
import { FieldRow } from '../../ui/FieldRow';
import { ErrorPanel } from '../../ui/panels';
import { LinesSkeleton } from '../../ui/skeletons';
import { type AnyTask, fallsTo, isOfPlant, placeOf, soonestFirst } from './anyTask';
import { GardenTaskRow } from './GardenTaskRow';
import { TaskRow } from './TaskRow';
import { useDueTasks } from './useDueTasks';
import { useGardenTasks } from './useGardenTasks';
import { useOnlyMine } from './useOnlyMine';

const DAYS = 7;
const MOST_SHOWN = 6;

function ComingDay({ day, tasks }: { day: Day; tasks: readonly AnyTask[] }): ReactElement {
  const name = dateFormat(LOCALE, { weekday: 'long', day: 'numeric', month: 'short', timeZone: 'UTC' }).format(
    new Date(day),
  );
  const more = tasks.length - MOST_SHOWN;
  return (
    <Paper role="group" aria-label={name} variant="outlined" sx={{ minWidth: 0, px: 2, py: 1 }}>
      <Typography variant="h6" component="h3" sx={{ py: 1 }}>
        {name}
      </Typography>
      <Box component="ul" sx={{ m: 0, p: 0 }}>
        {tasks
          .slice(0, MOST_SHOWN)
          .map((task) =>
            isOfPlant(task) ? (
              <TaskRow key={task.id} task={task} remark={task.plant.location?.path} />
            ) : (
              <GardenTaskRow key={task.id} task={task} remark={placeOf(task).path} />
            ),
          )}
      </Box>
      {more > 0 && (
        <Button fullWidth size="small" component={Link} to={paths.calendarOn(day)}>
          {plural(more, { one: '# more in the calendar', other: '# more in the calendar' })}
        </Button>
      )}
    </Paper>
  );
}

/** What next falls due on each of the seven days after today. */
export function WeekAhead({ locationId }: { locationId: string | undefined }): ReactElement {
  const today = useToday();
  const { id: userId } = useViewer();
  const [onlyMine] = useOnlyMine();
  const { tasks: ofPlants, error, retry } = useDueTasks(locationId, DAYS);
  const { tasks: ofGarden } = useGardenTasks(locationId);
  if (!ofPlants || !ofGarden) return error ? <ErrorPanel message={error} onRetry={retry} /> : <LinesSkeleton />;

  const coming = soonestFirst([...ofGarden, ...ofPlants]).filter(
    (task) => task.dueOn > today && task.dueOn <= addDays(today, DAYS) && (!onlyMine || fallsTo(task, userId)),
  );
  if (coming.length === 0) return <Typography color="textSecondary">{t`Nothing more falls due this week.`}</Typography>;
  return (
    <FieldRow minWidth={320}>
      {groupsOf(coming, ({ dueOn }) => dueOn).map((tasks) => (
        <ComingDay key={tasks[0].dueOn} day={tasks[0].dueOn} tasks={tasks} />
      ))}
    </FieldRow>
  );
}
