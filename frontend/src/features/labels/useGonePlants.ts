import { skipToken } from '@apollo/client/react';
import { LABEL_LIMITS } from '@contract/labels';
import { plural, t } from '@lingui/core/macro';
import { useDebounced } from '../../lib/useDebounced';
import { useMatchingPlantIdsQuery } from '../plants/plants.generated';
import type { LabelDraft } from './useLabelDraft';

export interface GonePlants {
  /** Names them, if there are any. */
  message: string | undefined;
  leaveOut: () => void;
  /** For when the server has refused a run. */
  lookAgain: () => void;
}

const NAMED = 5;

/** The chosen plants that the collection no longer has. */
export function useGonePlants({ plants, plantNames }: LabelDraft): GonePlants {
  const ids = [...useDebounced(plants.ids)];
  const asks = ids.length > 0 && ids.length <= LABEL_LIMITS.labels;
  const { data, refetch } = useMatchingPlantIdsQuery(
    asks ? { variables: { filter: { ids } }, fetchPolicy: 'no-cache' } : skipToken,
  );
  const present = new Set(data?.plantIds);
  const gone = asks && data ? ids.filter((id) => plants.ids.has(id) && !present.has(id)) : [];

  const named = gone.flatMap((id) => plantNames[id] ?? []).slice(0, NAMED);
  const others = gone.length - named.length;
  const rest =
    named.length > 0
      ? plural(others, { one: '# other plant', other: '# other plants' })
      : plural(others, { one: '# chosen plant', other: '# chosen plants' });
  const names = (others > 0 ? [...named, rest] : named).join(', ');
  return {
    message: gone.length > 0 ? t`No longer in this collection: ${names}.` : undefined,
    leaveOut: () => plants.set(gone, false),
    // If this fails too, the refusal that led to it stays on the screen.
    lookAgain: () => void (asks && refetch().catch(() => undefined)),
  };
}
