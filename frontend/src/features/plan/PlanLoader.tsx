import { PAGE_SIZE } from '@contract/limits';
import type { ReactElement } from 'react';
import { errorMessage } from '../../lib/errors';
import { withNextPage } from '../../lib/groups';
import { useEveryPage } from '../../lib/useEveryPage';
import { Outdated } from '../../ui/Outdated';
import { ErrorPanel } from '../../ui/panels';
import { LinesSkeleton } from '../../ui/skeletons';
import { toast } from '../../ui/toasts';
import { type PlannedFaceFragment, usePlanQuery } from './plan.generated';
import { PLAN_FAILED } from './planWords';

interface PlanLoaderProps {
  year: number;
  children: (sowings: readonly PlannedFaceFragment[]) => ReactElement;
}

/** A whole year, however many pages that takes, so that all of it is printed. */
export function PlanLoader({ year, children }: PlanLoaderProps): ReactElement {
  const { data, previousData, error, refetch, fetchMore } = usePlanQuery({ variables: { year, limit: PAGE_SIZE.max } });
  useEveryPage(data?.plannedSowings, () => {
    fetchMore({
      variables: { offset: data?.plannedSowings.items.length },
      updateQuery: ({ plannedSowings }, { fetchMoreResult: { plannedSowings: next } }) => ({
        plannedSowings: { ...next, items: withNextPage(plannedSowings.items, next.items) },
      }),
    }).catch((failure: unknown) => toast.error(errorMessage(failure, PLAN_FAILED)));
  });
  const sowings = (data ?? previousData)?.plannedSowings.items;
  if (error) return <ErrorPanel message={errorMessage(error, PLAN_FAILED)} onRetry={refetch} />;
  return sowings ? <Outdated when={!data}>{children(sowings)}</Outdated> : <LinesSkeleton />;
}
