import type { Context } from '../../platform/context';
import { count, sql } from '../../platform/database/sql';
import { DAY_MS } from '../../platform/durations';
import type { User } from '../accounts/user.entity';
import { diversityOf } from '../plants/summary.service';
import { totalTallied } from '../totals/counts';
import type { Statistic } from './badge-rule';
import type { UserStats } from './badge.types';

function countShared(ctx: Context, collectionId: string): Promise<number> {
  return count(
    ctx,
    sql`FROM (
          SELECT id FROM plant_source WHERE collection_id = ${collectionId}
            AND EXISTS (SELECT FROM qr_code WHERE source_id = plant_source.id)
          UNION ALL SELECT id FROM gift WHERE collection_id = ${collectionId} AND claimed_at IS NOT NULL
        ) AS shared`,
  );
}

/** Gives a way to read a gardener's figures, which asks the database for each source once, and only when it is needed. */
export function statisticsOf(ctx: Context, user: User): (statistic: Statistic) => Promise<number> {
  let total: Promise<number> | undefined;
  // These are costly in a large collection, which earned their badges long ago.
  let diversity: ReturnType<typeof diversityOf> | undefined;
  return async (statistic) => {
    switch (statistic) {
      // Every plant has a code from the start.
      case 'qrCodeCount':
      case 'plantCount':
        return (total ??= totalTallied(ctx, user.homeCollectionId, 'status'));
      case 'accountAge':
        return Math.max(0, Math.floor((ctx.now().getTime() - user.createdAt.getTime()) / DAY_MS));
      case 'sourcesShared':
        return countShared(ctx, user.homeCollectionId);
      default:
        return (await (diversity ??= diversityOf(ctx, user.homeCollectionId)))[statistic];
    }
  };
}

export async function statsOf(ctx: Context, user: User): Promise<UserStats> {
  const read = statisticsOf(ctx, user);
  const { byType: _, ...diversity } = await diversityOf(ctx, user.homeCollectionId);
  return {
    ...diversity,
    qrCodeCount: await read('qrCodeCount'),
    accountAge: await read('accountAge'),
    sourcesShared: await read('sourcesShared'),
  };
}
