import { checks } from '../../contract/checks';
import { msg } from '../../contract/message';
import type { BadgeCategory } from '../../contract/vocabulary';
import type { Context } from '../../platform/context';
import { allOf, onlyRow, rows, sql, type Sql } from '../../platform/database/sql';
import { takeTurn } from '../../platform/database/transaction';
import { invalid, notFound } from '../../platform/errors';
import { operation } from '../../platform/operation';
import { User } from '../accounts/user.entity';
import { type BadgeRule, VARIETY_FIELDS } from './badge-rule';
import { Badge } from './badge.entity';
import { BadgeAnalyticsArgs, type BadgeRuleInput, CreateBadgeInput, UpdateBadgeInput } from './badge.inputs';
import type { BadgeAnalytics, BadgeUsage } from './badge.types';
import { allBadges, type Described, varietyEarns } from './plant-badges';

/** Keeps only what the rule's kind uses, and refuses a rule that lacks it. */
function ruleFor(category: BadgeCategory, { kind, keywords, statistic, atLeast, fields }: BadgeRuleInput): BadgeRule {
  if ((category === 'plant') !== (kind === 'PLANT_KEYWORD')) {
    throw invalid('rule.kind', msg('A keyword on a plant is the rule for plant badges, and for no others'));
  }
  const rule: BadgeRule = { kind, keywords: [], statistic: null, atLeast: null, fields: [] };
  switch (kind) {
    case 'STATISTIC':
      if (!statistic) throw invalid('rule.statistic', msg('Choose what to count'));
      if (!atLeast) throw invalid('rule.atLeast', msg('Say how many it takes'));
      return { ...rule, statistic, atLeast };
    case 'SEASONS':
      if ((atLeast ?? 4) > 4) throw invalid('rule.atLeast', msg('There are only four seasons'));
      return { ...rule, atLeast: atLeast ?? 4 };
    case 'EVERY_PLANT_HAS':
      if (!fields?.length) throw invalid('rule.fields', msg('Choose at least one field'));
      return { ...rule, fields };
    default:
      if (!keywords?.length) throw invalid('rule.keywords', msg('Add at least one keyword'));
      if (kind === 'PLANT_KEYWORD' && !keywords.every(({ field }) => VARIETY_FIELDS.some((each) => each === field))) {
        throw invalid('rule.keywords', msg('A plant badge is public, so it can only look at the variety'));
      }
      return { ...rule, keywords };
  }
}

async function requireBadge(ctx: Context, id: string): Promise<Badge> {
  const badge = checks.badgeId(id) ? null : await ctx.db.findOneBy(Badge, { id });
  if (!badge) throw notFound(msg('Badge not found'));
  return badge;
}

export const listBadgesToEdit = operation({ access: 'admin' }, allBadges);

export const createBadge = operation(
  {
    access: 'admin',
    writes: true,
    input: CreateBadgeInput,
    conflicts: { badge_pkey: { path: 'badgeId', message: msg('A badge with this id already exists') } },
  },
  async (ctx, { badgeId, rule, ...face }: CreateBadgeInput): Promise<Badge> => {
    const position = ((await ctx.db.maximum(Badge, 'position')) ?? 0) + 1;
    const badge = { ...face, id: badgeId, rule: ruleFor(face.category, rule), position };
    await ctx.db.insert(Badge, badge);
    return badge;
  },
);

export const updateBadge = operation(
  { access: 'admin', writes: true, input: UpdateBadgeInput },
  async (ctx, id: string, input: UpdateBadgeInput): Promise<Badge> => {
    await takeTurn(ctx, 'badges');
    const changed = { ...(await requireBadge(ctx, id)), ...input };
    return ctx.db.save(Badge, { ...changed, rule: ruleFor(changed.category, changed.rule) });
  },
);

export const deleteBadge = operation({ access: 'admin', writes: true }, async (ctx, id: string): Promise<string> => {
  await ctx.db.delete(Badge, (await requireBadge(ctx, id)).id);
  return id;
});

export const analyseBadges = operation(
  { access: 'admin', input: BadgeAnalyticsArgs },
  async (ctx, { category, from, to }: BadgeAnalyticsArgs): Promise<BadgeAnalytics> => {
    if (from && to && from > to) throw invalid('to', msg('The last day must not be before the first'));
    const badges = (await allBadges(ctx)).filter((badge) => !category || badge.category === category);
    const inPeriod = (instant: Sql): Sql =>
      allOf([
        from && sql`(${instant} AT TIME ZONE 'UTC')::date >= ${from}`,
        to && sql`(${instant} AT TIME ZONE 'UTC')::date <= ${to}`,
      ]);

    const awards = sql`FROM award WHERE badge_id = ANY(${badges.map((badge) => badge.id)}) AND ${inPeriod(sql`earned_at`)}`;
    const totals = await onlyRow<Pick<BadgeAnalytics, 'totalAwards' | 'usersWithBadges'>>(
      ctx,
      sql`SELECT count(*)::int AS total_awards, count(DISTINCT user_id)::int AS users_with_badges ${awards}`,
    );
    const awarded = await rows<Omit<BadgeUsage, 'badge'> & { badgeId: string }>(
      ctx,
      sql`SELECT badge_id, count(*)::int AS earned_count, max(earned_at) AS last_earned_at ${awards} GROUP BY 1`,
    );
    const grown = await rows<Described & { plants: number }>(
      ctx,
      sql`SELECT category, plant_type, alternative_names, tags, toxic_to_people, plants FROM plant_variety JOIN (
          SELECT plant_variety_id AS id, count(*)::int AS plants FROM plant WHERE ${inPeriod(sql`created_at`)} GROUP BY 1
        ) AS grown USING (id)`,
    );

    function usageOf(badge: Badge): BadgeUsage {
      if (badge.category === 'plant') {
        const earnedCount = grown.reduce(
          (sum, variety) => sum + (varietyEarns(variety, badge) ? variety.plants : 0),
          0,
        );
        return { badge, earnedCount, lastEarnedAt: null };
      }
      const usage = awarded.find((each) => each.badgeId === badge.id);
      return { badge, earnedCount: usage?.earnedCount ?? 0, lastEarnedAt: usage?.lastEarnedAt ?? null };
    }
    return { ...totals, totalBadges: badges.length, totalUsers: await ctx.db.count(User), badges: badges.map(usageOf) };
  },
);
