import { type MyBadgesQuery, useMyBadgesQuery } from './badges.generated';
import type { ShownBadge } from './shownBadge';

export type Progress = MyBadgesQuery['myBadges']['progress'][number];

interface MyBadges {
  /** Newest first. */
  earned: ShownBadge[];
  /** Nearest first. */
  progress: Progress[];
  isLoading: boolean;
}

/** Badges are a garnish: when they cannot be fetched there are none, and the screen carries on. */
export function useMyBadges(): MyBadges {
  const { data, previousData, loading } = useMyBadgesQuery();
  const summary = (data ?? previousData)?.myBadges;
  return {
    earned: (summary?.badges ?? [])
      .map(({ badge, earnedAt, context }) => ({ ...badge, earnedAt, context }))
      .sort((a, b) => Date.parse(b.earnedAt) - Date.parse(a.earnedAt)),
    progress: summary?.progress ?? [],
    isLoading: loading && !summary,
  };
}
