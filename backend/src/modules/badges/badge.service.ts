import { type Message, msg } from '../../contract/message';
import type { BadgeCategory } from '../../contract/vocabulary';
import { requireRole } from '../../platform/access';
import type { Context } from '../../platform/context';
import { insertAll } from '../../platform/database/bulk';
import { notFound } from '../../platform/errors';
import { english } from '../../platform/language';
import { operation } from '../../platform/operation';
import { currentUser } from '../accounts/user-record';
import { ownedPlants } from '../plants/plant-store';
import type { Statistic } from './badge-rule';
import { Award, type Badge } from './badge.entity';
import type { BadgeProgress, BadgeStats, BadgeSummary, EarnedBadge } from './badge.types';
import { progressOf } from './measures';
import { allBadges, badgesOfPlant } from './plant-badges';
import { statsOf } from './statistics';

const RECENT = 5;

const AMOUNTS: Record<Statistic | 'seasons', (count: number) => Message> = {
  plantCount: (count) => msg('{count, plural, one {{count} plant} other {{count} plants}}', { count }),
  varietyCount: (count) => msg('{count, plural, one {{count} variety} other {{count} varieties}}', { count }),
  speciesCount: (count) => msg('{count, plural, one {{count} species} other {{count} species}}', { count }),
  genusCount: (count) => msg('{count, plural, one {{count} genus} other {{count} genera}}', { count }),
  qrCodeCount: (count) => msg('{count, plural, one {{count} QR code} other {{count} QR codes}}', { count }),
  accountAge: (count) => msg('{count, plural, one {{count} day} other {{count} days}}', { count }),
  sourcesShared: (count) =>
    msg('{count, plural, one {{count} source shared} other {{count} sources shared}}', { count }),
  seasons: (count) => msg('{count, plural, one {{count} season} other {{count} seasons}}', { count }),
};

const contextOf = ({ badge: { rule }, current }: BadgeProgress): Message =>
  AMOUNTS[rule.kind === 'SEASONS' ? 'seasons' : (rule.statistic ?? 'plantCount')](current);

export const listBadges = operation({ access: 'account' }, allBadges);

/** A plant has had its badges for as long as it has been on record. */
export const getPlantBadges = operation({ access: 'account' }, async (ctx, plantId: string): Promise<EarnedBadge[]> => {
  const plant = await ownedPlants.one(ctx, plantId, 'VIEWER');
  return (await badgesOfPlant(ctx, plant)).map((badge) => ({
    badge,
    earnedAt: plant.createdAt,
    context: plant.displayName,
  }));
});

/** Reading is what awards them, so no other module has to know about badges. Nobody reads another's. */
export const getBadgeSummary = operation({ access: 'account' }, async (ctx, userId?: string): Promise<BadgeSummary> => {
  if (userId !== undefined && userId.toLowerCase() !== ctx.viewer.userId) throw notFound(msg('User not found'));
  const user = await currentUser(ctx);
  // They count that collection, which a token may not know.
  requireRole(ctx, user.homeCollectionId, 'VIEWER');
  const checkedAt = ctx.now();
  const definitions = (await allBadges(ctx)).filter((badge) => badge.category !== 'plant');

  let badges = await earnedBy(ctx, user.id, definitions);
  const open = definitions.filter((badge) => !badges.some((earned) => earned.badge === badge));
  const progress = await progressOf(ctx, user, open);
  const reached = progress.filter(({ current, target }) => current >= target);
  if (reached.length > 0) {
    const awards = reached.map((each) => ({
      userId: user.id,
      badgeId: each.badge.id,
      earnedAt: checkedAt,
      context: english(contextOf(each)),
    }));
    await insertAll(ctx, Award, awards, { skipExisting: true });
    badges = await earnedBy(ctx, user.id, definitions);
  }

  return {
    badges,
    stats: tally(badges),
    progress: progress
      .filter((each) => !reached.includes(each))
      .sort((a, b) => b.current / b.target - a.current / a.target),
    readUserStats: () => statsOf(ctx, user),
    checkedAt,
  };
});

async function earnedBy(ctx: Context, userId: string, definitions: Badge[]): Promise<EarnedBadge[]> {
  const awards = new Map((await ctx.db.findBy(Award, { userId })).map((award) => [award.badgeId, award]));
  return definitions
    .flatMap((badge) => {
      const award = awards.get(badge.id);
      return award ? [{ badge, earnedAt: award.earnedAt, context: award.context }] : [];
    })
    .sort((a, b) => b.earnedAt.getTime() - a.earnedAt.getTime());
}

function tally(badges: EarnedBadge[]): BadgeStats {
  const countOf = (category: BadgeCategory): number => badges.filter(({ badge }) => badge.category === category).length;
  return {
    total: badges.length,
    byCategory: { plant: countOf('plant'), achievement: countOf('achievement'), milestone: countOf('milestone') },
    recentlyEarned: badges.slice(0, RECENT),
  };
}
