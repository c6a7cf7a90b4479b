import { inReadersWords } from '@contract/badge-words';
import type { Message } from '@contract/message';
import type { BadgeCategory } from '@contract/vocabulary';
import { msg, t } from '@lingui/core/macro';
import { say } from '../../lib/language';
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

/** In the reader's language. A badge that this version of the app cannot describe still gets a chip. */
export function asShown(badge: ShownBadge): ShownBadge {
  if (badge.name && badge.category in CATEGORY_LABELS) return inReadersWords(say, badge);
  const [name, description] = [t`Unknown Badge`, t`Badge description not available`];
  return { ...badge, name, description, icon: 'Star', category: 'achievement' };
}

/** A plant badge has no date: the plant that carries it has earned it. */
export const isEarned = (badge: ShownBadge): boolean => badge.category === 'plant' || Boolean(badge.earnedAt);
