import type { Message } from '@contract/message';
import type { BadgeCategory } from '@contract/vocabulary';
import { msg, t } from '@lingui/core/macro';
import type { BadgeFaceFragment } from './badges.generated';

export interface ShownBadge extends BadgeFaceFragment {
  earnedAt?: string | null;
  context?: string | null;
}

export const CATEGORY_LABELS: Record<BadgeCategory, Message> = {
  plant: msg`Plant`,
  achievement: msg`Achievement`,
  milestone: msg`Milestone`,
};

/** A badge that this version of the app cannot describe still gets a chip. */
export function orUnknown(badge: ShownBadge): ShownBadge {
  if (badge.name && badge.category in CATEGORY_LABELS) return badge;
  const [name, description] = [t`Unknown Badge`, t`Badge description not available`];
  return { ...badge, name, description, icon: 'Star', category: 'achievement' };
}

/** A plant badge has no date: the plant that carries it has earned it. */
export const isEarned = (badge: ShownBadge): boolean => badge.category === 'plant' || Boolean(badge.earnedAt);
