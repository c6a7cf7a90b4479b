import { addDays } from '@contract/days';
import { PAGE_SIZE } from '@contract/limits';
import { msg } from '@lingui/core/macro';
import { errorMessage } from '../../lib/errors';
import { withNextPage } from '../../lib/groups';
import { useEveryPage } from '../../lib/useEveryPage';
import { useToday } from '../../lib/useViewer';
import { toast } from '../../ui/toasts';
import { type TaskFaceFragment, useDueTasksQuery } from './schedules.generated';

const FAILED = msg`Failed to fetch tasks`;

interface DueTasks {
  /** Longest overdue first. */
  tasks: TaskFaceFragment[] | undefined;
  error: string | undefined;
  retry: () => unknown;
}

/** Every task that is due, however many pages that takes, so that "Water all" means all. */
export function useDueTasks(locationId: string | undefined, daysAhead = 0): DueTasks {
  const today = useToday();
  const { data, previousData, error, refetch, fetchMore } = useDueTasksQuery({
    variables: { dueBy: addDays(today, daysAhead), locationId, limit: PAGE_SIZE.max },
  });
  useEveryPage(data?.tasks, () => {
    fetchMore({
      variables: { offset: data?.tasks.items.length },
      updateQuery: ({ tasks }, { fetchMoreResult: { tasks: next } }) => ({
        tasks: { ...next, items: withNextPage(tasks.items, next.items) },
      }),
    }).catch((failure: unknown) => toast.error(errorMessage(failure, FAILED)));
  });
  return {
    tasks: (data ?? previousData)?.tasks.items,
    error: error && errorMessage(error, FAILED),
    retry: refetch,
  };
}
