import type { Day } from '@contract/days';
import { PAGE_SIZE } from '@contract/limits';
import { msg, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { formatDay } from '../../lib/dates';
import { errorMessage } from '../../lib/errors';
import { useToday } from '../../lib/useViewer';
import { Pagination } from '../../ui/Pagination';
import { ErrorPanel } from '../../ui/panels';
import { Section } from '../../ui/Section';
import { LinesSkeleton } from '../../ui/skeletons';
import { ActivityList } from '../journal/ActivityList';
import { useForecastTasksQuery } from './calendar.generated';
import { GardenTaskRow } from './GardenTaskRow';
import { TaskRow } from './TaskRow';
import { DueTasks } from './TodaySection';

function Forecast({ on }: { on: Day }): ReactElement {
  const [page, setPage] = useState(1);
  const limit = PAGE_SIZE.default;
  const { data, error, refetch } = useForecastTasksQuery({ variables: { on, limit, offset: (page - 1) * limit } });
  if (error) return <ErrorPanel message={errorMessage(error, msg`Failed to fetch tasks`)} onRetry={refetch} />;
  if (!data) return <LinesSkeleton />;
  const { forecastTasks: ofPlants, forecastGardenTasks: ofGarden } = data;
  const total = Math.max(ofPlants.total, ofGarden.total);
  if (total === 0) return <Typography color="textSecondary">{t`Nothing will be due.`}</Typography>;
  return (
    <>
      <Box component="ul" sx={{ m: 0, p: 0 }}>
        {ofGarden.items.map((task) => (
          <GardenTaskRow key={task.id} task={task} remark={task.location?.path} />
        ))}
        {ofPlants.items.map((task) => (
          <TaskRow key={task.id} task={task} remark={task.plant.location?.path} />
        ))}
      </Box>
      <Pagination page={page} pageSize={limit} total={total} onChange={setPage} />
    </>
  );
}

/** What was done on a past day, what is due today, or what will be on a later one. */
export function DaySection({ day }: { day: Day }): ReactElement {
  const today = useToday();
  return (
    <>
      {day === today && (
        <Section bare title={t`Today`}>
          <DueTasks />
        </Section>
      )}
      <Section key={day} title={day === today ? t`Done today` : formatDay(day)}>
        {day > today ? (
          <Forecast on={day} />
        ) : (
          <ActivityList filter={{ from: day, to: day }} emptyText={t`Nothing was logged.`} />
        )}
      </Section>
    </>
  );
}
