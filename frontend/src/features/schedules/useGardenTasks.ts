import { PAGE_SIZE } from '@contract/limits';
import { msg } from '@lingui/core/macro';
import { errorMessage } from '../../lib/errors';
import { useSignal } from '../../lib/signal';
import { useAfterTap } from '../../lib/useAfterTap';
import type { RecentRain } from '../../lib/schema.generated';
import { type GardenTaskFaceFragment, useGardenTasksQuery } from './gardenTasks.generated';
import { useTickedChores } from './unsentChores';

interface GardenTasks {
  /** Longest overdue first. */
  tasks: GardenTaskFaceFragment[] | undefined;
  /** It counts those too that have only just been ticked. */
  hasAny: boolean;
  rain: RecentRain | null | undefined;
  error: string | undefined;
  retry: () => unknown;
}

/** The next 200 tasks that have no plant. On a poor signal it gives what it has, so as not to hold up the plants'. */
export function useGardenTasks(locationId: string | undefined): GardenTasks {
  const { data, previousData, error, refetch } = useGardenTasksQuery({
    variables: { locationId, limit: PAGE_SIZE.max },
  });
  const ticked = useAfterTap(useTickedChores());
  const hasSignal = useSignal() === 'good';
  const items = (data ?? previousData)?.gardenTasks.items ?? (hasSignal && !error ? undefined : []);
  return {
    tasks: items?.filter(({ id }) => !ticked.get(id)),
    hasAny: Boolean(items?.length),
    rain: (data ?? previousData)?.weather?.rain,
    error: hasSignal ? error && errorMessage(error, msg`Failed to fetch tasks`) : undefined,
    retry: refetch,
  };
}
