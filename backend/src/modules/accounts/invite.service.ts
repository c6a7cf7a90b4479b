import { LessThan } from 'typeorm';
import { normaliseInviteCode } from '../../contract/checks';
import { msg } from '../../contract/message';
import { requireShared } from '../../platform/access';
import type { Context } from '../../platform/context';
import { firstRow, sql, type Sql } from '../../platform/database/sql';
import { inTransaction, takeTurn } from '../../platform/database/transaction';
import { DAY_MS, later } from '../../platform/durations';
import { operation } from '../../platform/operation';
import { fetchPage, type Page, PageArgs } from '../../platform/paging';
import { randomCode } from '../../platform/secrets';
import { CreateInviteInput } from './account.inputs';
import { confirmMaker } from './grants';
import { Invite } from './invite.entity';
import { ownersMayInvite } from './server-settings.service';
import { User } from './user.entity';

const DEFAULT_DAYS = 7;

const usable = (ctx: Context): Sql => sql`uses < max_uses AND revoked_at IS NULL AND expires_at > ${ctx.now()}`;

export function isUsable(ctx: Context, invite: Invite): boolean {
  return invite.uses < invite.maxUses && invite.revokedAt === null && invite.expiresAt > ctx.now();
}

export function inviteUrl(ctx: Context, invite: Invite): string {
  return ctx.config.publicUrl + (invite.collectionId ? `/join/${invite.code}` : `/register?inviteCode=${invite.code}`);
}

/** A link to join a collection makes an account only if an administrator made it, or has let owners invite. */
export async function allowsSignUp(ctx: Context, { collectionId, createdById }: Invite): Promise<boolean> {
  if (!collectionId || (await ownersMayInvite(ctx))) return true;
  return createdById !== null && ctx.db.existsBy(User, { id: createdById, isAdmin: true });
}

/** Checks no access: it is for the command line and for operations that have. */
export async function issueInvite(
  ctx: Context,
  input: CreateInviteInput,
  joins?: Pick<Invite, 'collectionId' | 'role'>,
): Promise<Invite> {
  return ctx.db.save(
    ctx.db.create(Invite, {
      code: normaliseInviteCode(randomCode(9)),
      maxUses: input.maxUses ?? 1,
      uses: 0,
      makesAdmin: input.makesAdmin ?? false,
      collectionId: joins?.collectionId ?? null,
      role: joins?.role ?? null,
      createdById: await confirmMaker(ctx),
      createdAt: ctx.now(),
      expiresAt: later(ctx.now(), (input.expiresInDays ?? DEFAULT_DAYS) * DAY_MS),
      revokedAt: null,
    }),
  );
}

/** While there is no administrator, the invite that makes one: the same at each start until it expires. */
export function firstAdminInvite(outer: Context): Promise<Invite | undefined> {
  return inTransaction(outer, async (ctx) => {
    await takeTurn(ctx, 'first administrator');
    if (await ctx.db.existsBy(User, { isAdmin: true })) return undefined;
    const waiting = await firstRow<Invite>(ctx, sql`SELECT * FROM invite WHERE makes_admin AND ${usable(ctx)} LIMIT 1`);
    return waiting ?? issueInvite(ctx, { makesAdmin: true });
  });
}

export function findUsableInvite(ctx: Context, code: string): Promise<Invite | undefined> {
  return firstRow(ctx, sql`SELECT * FROM invite WHERE code = ${code} AND ${usable(ctx)}`);
}

/** One statement, so of several who race for the last use only one gets it. */
export function spendInvite(ctx: Context, code: string): Promise<Invite | undefined> {
  return firstRow(ctx, sql`UPDATE invite SET uses = uses + 1 WHERE code = ${code} AND ${usable(ctx)} RETURNING *`);
}

export const createInvite = operation(
  { access: 'admin', writes: true, input: CreateInviteInput },
  (ctx, input: CreateInviteInput): Promise<Invite> => issueInvite(ctx, input),
);

export const listInvites = operation(
  { access: 'admin', input: PageArgs },
  (ctx, window: PageArgs): Promise<Page<Invite>> =>
    fetchPage(
      ctx,
      { select: sql`*`, from: sql`FROM invite WHERE collection_id IS NULL`, orderBy: sql`created_at DESC, id` },
      window,
    ),
);

export const revokeInvite = operation({ access: 'admin', writes: true }, async (ctx, id: string): Promise<Invite> => {
  const invite = await requireShared(ctx, Invite, id, msg('Invite not found'));
  invite.revokedAt ??= ctx.now();
  await ctx.db.update(Invite, invite.id, { revokedAt: invite.revokedAt });
  return invite;
});

/** An expired invite stays on the list for a month, so that whoever made it can see why it fails. */
export async function forgetOldInvites(ctx: Context): Promise<void> {
  await ctx.db.delete(Invite, { expiresAt: LessThan(later(ctx.now(), -30 * DAY_MS)) });
}
