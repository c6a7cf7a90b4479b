import { In } from 'typeorm';
import { groupBy } from '../../contract/groups';
import { msg } from '../../contract/message';
import { COLLECTION_NOT_FOUND } from '../../contract/messages';
import { isAtLeast } from '../../contract/roles';
import type { CollectionContext, Context, Role } from '../../platform/context';
import { requireRoom } from '../../platform/database/caps';
import { execute, onlyRow, rows, sql } from '../../platform/database/sql';
import { takeTurn } from '../../platform/database/transaction';
import { conflict, forbidden, invalid, notFound } from '../../platform/errors';
import { loader } from '../../platform/loaders';
import { operation } from '../../platform/operation';
import { addMember, createCollection } from './collection-store';
import { Collection, Membership } from './collection.entity';
import { MemberRoleInput } from './collection.inputs';
import { collectionOf, MANAGING } from './collection.service';
import { endLapsedGrants } from './lapsed-grants';
import type { Member } from './member.types';

const MEMBER_NOT_FOUND = msg('Member not found');

/** Gives the id to store for whoever a schedule or location is assigned to. A trigger clears it when they leave. */
export async function readAssignee(ctx: Context, collectionIds: string[], userId: string): Promise<string> {
  for (const collectionId of new Set(collectionIds)) {
    const member = await loadMember(ctx, collectionId, userId.toLowerCase());
    if (!member) throw notFound(MEMBER_NOT_FOUND);
    if (!isAtLeast(member.role, 'CARER')) throw invalid('assigneeId', msg('A viewer cannot be given tasks'));
  }
  return userId.toLowerCase();
}

export async function loadMember(
  ctx: Context,
  collectionId: string,
  userId: string | null | undefined,
): Promise<Member | undefined> {
  return userId ? (await loadMembers(ctx, collectionId))?.find((member) => member.userId === userId) : undefined;
}

export const loadMembers = loader<Member[]>(async (ctx, collectionIds) => {
  const members = await rows<Member & { collectionId: string }>(
    ctx,
    sql`SELECT collection_id, user_id, username, name, role FROM membership JOIN account ON account.id = user_id
        WHERE collection_id = ANY(${collectionIds}) ORDER BY role <> 'OWNER', membership.created_at`,
  );
  return groupBy(members, (member) => member.collectionId);
});

/** Changes of membership take turns and look again at who owns the collection, so it always has exactly one owner. */
async function membersNow(ctx: CollectionContext, userId: string): Promise<{ me: Membership; them: Membership }> {
  await takeTurn(ctx, `members ${ctx.collectionId}`);
  const members = await ctx.db.findBy(Membership, { collectionId: ctx.collectionId });
  const me = members.find((member) => member.userId === ctx.viewer.userId);
  const them = members.find((member) => member.userId === userId.toLowerCase());
  if (!me) throw notFound(COLLECTION_NOT_FOUND);
  if (them !== me && me.role !== 'OWNER') throw forbidden(msg('Only the owner can do this'));
  if (!them) throw notFound(MEMBER_NOT_FOUND);
  if (them.role === 'OWNER') throw conflict(msg('A collection needs its owner. Hand it over to another member first'));
  return { me, them };
}

/** With no role, they are no longer a member. */
async function changeRole(ctx: Context, { collectionId, userId }: Membership, role: Role | null): Promise<void> {
  const key = { collectionId, userId };
  await (role ? ctx.db.update(Membership, key, { role }) : ctx.db.delete(Membership, key));
  await endLapsedGrants(ctx, userId);
}

export const setMemberRole = operation(
  { ...MANAGING, input: MemberRoleInput },
  async (ctx, userId: string, { role }: MemberRoleInput): Promise<Collection> => {
    await changeRole(ctx, (await membersNow(ctx, userId)).them, role);
    return collectionOf(ctx);
  },
);

export const removeMember = operation(MANAGING, async (ctx, userId: string): Promise<Collection> => {
  await changeRole(ctx, (await membersNow(ctx, userId)).them, null);
  return collectionOf(ctx);
});

export const leaveCollection = operation({ ...MANAGING, access: 'VIEWER' }, async (ctx): Promise<string> => {
  await changeRole(ctx, (await membersNow(ctx, ctx.viewer.userId)).me, null);
  return ctx.collectionId;
});

/** The old owner stays as an editor, and gets a new home collection if this was theirs. */
export const handOverCollection = operation(MANAGING, async (ctx, userId: string): Promise<Collection> => {
  const { me, them } = await membersNow(ctx, userId);
  await changeRole(ctx, me, 'EDITOR');
  await changeRole(ctx, them, 'OWNER');
  await requireRoom(ctx, ctx.collectionId, 'plants', 0);
  await requireRoom(ctx, ctx.collectionId, 'photo-bytes', 0);

  const user = await onlyRow<{ id: string; username: string; homeCollectionId: string }>(
    ctx,
    sql`SELECT id, username, home_collection_id FROM account WHERE id = ${me.userId}`,
  );
  if (user.homeCollectionId === ctx.collectionId) {
    const theirs = await ctx.db.findBy(Collection, { id: In([...ctx.viewer.roles.keys()]) });
    const home = await createCollection(ctx, user.username, theirs);
    await addMember(ctx, home.id, user.id, 'OWNER');
    await execute(ctx, sql`UPDATE account SET home_collection_id = ${home.id} WHERE id = ${user.id}`);
  }
  return collectionOf(ctx);
});

interface Standing extends Membership {
  isHome: boolean;
  opensFirst: boolean;
}

/** Read afresh, since a mutation in this same request may have changed it. */
export const loadStanding = loader<Standing>(async (ctx: Context, collectionIds) => {
  const first = sql`SELECT collection_id FROM membership AS joined WHERE user_id = account.id
      ORDER BY EXISTS (SELECT FROM plant WHERE collection_id = joined.collection_id) DESC,
        collection_id = home_collection_id DESC, created_at DESC LIMIT 1`;
  const standings = await rows<Standing>(
    ctx,
    sql`SELECT collection_id, role, home_collection_id = collection_id AS is_home, collection_id = (${first}) AS opens_first
        FROM membership JOIN account ON account.id = user_id WHERE user_id = ${ctx.viewer?.userId} AND collection_id = ANY(${collectionIds})`,
  );
  return new Map(standings.map((standing) => [standing.collectionId, standing]));
});
