import { msg } from '../../contract/message';
import { requireShared } from '../../platform/access';
import type { Context } from '../../platform/context';
import { execute, firstRow, rows, sql } from '../../platform/database/sql';
import { loader } from '../../platform/loaders';
import { operation } from '../../platform/operation';
import { User } from '../accounts/user.entity';
import { CapRow, type Caps } from './cap.entity';
import { CapsInput } from './cap.inputs';
import type { Usage } from './cap.types';

const CHANGING = { access: 'admin', writes: true, failure: msg('Failed to save the limits') } as const;

const requireUser = (ctx: Context, id: string): Promise<User> => requireShared(ctx, User, id, msg('User not found'));

export const loadUsage = loader<Usage>(async (ctx, userIds) => {
  const found = await rows<Usage & { id: string }>(
    ctx,
    sql`SELECT given AS id, use_of(given, 'plants')::int AS plants, use_of(given, 'photo-bytes')::float8 AS photo_bytes,
          json_build_object('plants', cap.plants, 'photoMb', cap.photo_mb) AS caps, cap.user_id IS NOT NULL AS has_own_caps
        FROM unnest(${userIds}::uuid[]) AS given LEFT JOIN caps_of(given) AS cap ON TRUE`,
  );
  return new Map(found.map((usage) => [usage.id, usage]));
});

async function storeCaps(ctx: Context, userId: string | null, input: CapsInput): Promise<Caps> {
  const { plants = null, photoMb = null } = input;
  await execute(
    ctx,
    sql`INSERT INTO cap (user_id, plants, photo_mb) VALUES (${userId}, ${plants}, ${photoMb})
        ON CONFLICT (user_id) DO UPDATE SET plants = excluded.plants, photo_mb = excluded.photo_mb`,
  );
  return { plants, photoMb };
}

export const getDefaultCaps = operation(
  { access: 'admin' },
  async (ctx): Promise<Caps> =>
    (await firstRow<Caps>(ctx, sql`SELECT * FROM cap WHERE user_id IS NULL`)) ?? { plants: null, photoMb: null },
);

export const setDefaultCaps = operation({ ...CHANGING, input: CapsInput }, (ctx, input: CapsInput): Promise<Caps> =>
  storeCaps(ctx, null, input),
);

export const setUserCaps = operation(
  { ...CHANGING, input: CapsInput },
  async (ctx, userId: string, input: CapsInput): Promise<User> => {
    const user = await requireUser(ctx, userId);
    await storeCaps(ctx, user.id, input);
    return user;
  },
);

export const resetUserCaps = operation(CHANGING, async (ctx, userId: string): Promise<User> => {
  const user = await requireUser(ctx, userId);
  await ctx.db.delete(CapRow, { userId: user.id });
  return user;
});
