import { type Static, Type } from '@sinclair/typebox';
import { Exactly, Instant, Nullable } from '../../platform/http/route';
import type { RuleKind } from './badge-rule';
import type { Badge } from './badge.entity';
import type { BadgeAnalytics, BadgeSummary, EarnedBadge } from './badge.types';

const Text = Type.String();
const Count = Type.Integer();

const RuleJson = Exactly({
  kind: Text,
  keywords: Type.Array(Exactly({ field: Text, keyword: Text })),
  statistic: Nullable(Text),
  atLeast: Nullable(Count),
  fields: Type.Array(Text),
});

const FACE = { id: Text, badgeId: Text, name: Text, description: Text, icon: Text, variant: Text, category: Text };

export const BadgeFaceJson = Exactly(FACE, 'BadgeFace');

const DEFINITION = {
  ...FACE,
  rule: RuleJson,
  evaluator: Exactly({ type: Text, rule: RuleJson }),
  displayConfig: Exactly({ icon: Text, variant: Text }),
  progressConfig: Nullable(Exactly({ statistic: Text, target: Count })),
};

export const BadgeJson = Exactly(DEFINITION, 'Badge');
export const EarnedBadgeJson = Exactly({ ...DEFINITION, earnedAt: Instant, context: Nullable(Text) }, 'EarnedBadge');

export const SummaryJson = Exactly({
  badges: Type.Array(EarnedBadgeJson),
  stats: Exactly({
    total: Count,
    byCategory: Exactly({ plant: Count, achievement: Count, milestone: Count }),
    recentlyEarned: Type.Array(EarnedBadgeJson),
  }),
});

export const AnalyticsJson = Exactly({
  totalBadges: Count,
  totalAwards: Count,
  totalUsers: Count,
  usersWithBadges: Count,
  badges: Type.Array(Exactly({ ...FACE, earnedCount: Count, lastEarnedAt: Nullable(Instant) })),
});

export function badgeFaceJson({ id, name, description, icon, variant, category }: Badge): Static<typeof BadgeFaceJson> {
  return { id, badgeId: id, name, description, icon, variant, category };
}

function evaluatorTypeOf(kind: RuleKind, statistic: string | null): string {
  if (kind === 'PLANT_KEYWORD') return 'plant';
  return statistic === 'accountAge' || statistic === 'sourcesShared' ? 'user' : 'collection';
}

export function badgeJson(badge: Badge): Static<typeof BadgeJson> {
  const { rule, icon, variant } = badge;
  return {
    ...badgeFaceJson(badge),
    rule,
    evaluator: { type: evaluatorTypeOf(rule.kind, rule.statistic), rule },
    displayConfig: { icon, variant },
    progressConfig: rule.statistic && rule.atLeast ? { statistic: rule.statistic, target: rule.atLeast } : null,
  };
}

export function earnedBadgeJson({ badge, earnedAt, context }: EarnedBadge): Static<typeof EarnedBadgeJson> {
  return { ...badgeJson(badge), earnedAt: earnedAt.toISOString(), context };
}

export function summaryJson({ badges, stats }: BadgeSummary): Static<typeof SummaryJson> {
  return {
    badges: badges.map(earnedBadgeJson),
    stats: {
      total: stats.total,
      byCategory: stats.byCategory,
      recentlyEarned: stats.recentlyEarned.map(earnedBadgeJson),
    },
  };
}

export function analyticsJson({ badges, ...totals }: BadgeAnalytics): Static<typeof AnalyticsJson> {
  return {
    ...totals,
    badges: badges.map(({ badge, earnedCount, lastEarnedAt }) => ({
      ...badgeFaceJson(badge),
      earnedCount,
      lastEarnedAt: lastEarnedAt?.toISOString() ?? null,
    })),
  };
}
