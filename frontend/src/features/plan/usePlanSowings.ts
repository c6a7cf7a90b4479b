import { planYearOf } from '@contract/plan';
import { t } from '@lingui/core/macro';
import { useNavigate } from 'react-router-dom';
import { paths } from '../../lib/paths';
import type { NewPlannedSowingInput } from '../../lib/schema.generated';
import { usePlanSowingsMutation } from './plan.generated';
import { useAnnouncePlanned } from './useAnnouncePlanned';
import type { Season } from './useSeason';

/** A crop whose window has passed is planned for another year than the one on screen, so that year is offered. */
export function usePlanSowings(
  { climate, earliest }: Season,
  shownYear?: number,
): (sowings: NewPlannedSowingInput[]) => Promise<void> {
  const [plan] = usePlanSowingsMutation();
  const announcePlanned = useAnnouncePlanned();
  const navigate = useNavigate();
  return async (sowings) => {
    const added = (await plan({ variables: { input: { sowings, from: earliest } } })).data?.planSowings;
    const year = added?.map(({ sowOn }) => planYearOf(climate, sowOn)).find((each) => each !== shownYear);
    const show = year
      ? { label: t`Show ${{ year: String(year) }}`, onClick: () => void navigate(paths.planOf(year)) }
      : undefined;
    announcePlanned(added, show);
  };
}
