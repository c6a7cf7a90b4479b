import { MAX_LENGTH } from '../../contract/limits';
import { msg } from '../../contract/message';
import { GIVEN_ROLES } from '../../contract/roles';
import { unusedName } from '../../contract/text';
import type { Context, Role } from '../../platform/context';
import { execute, rows, sql } from '../../platform/database/sql';
import { removeDiscardedFiles } from '../../platform/discarded-files';
import { sayTo } from '../../platform/language';
import { Collection, Membership } from './collection.entity';

/** It is named unlike the `others` that its owner is in. */
export function createCollection(ctx: Context, ownerName: string, others: Collection[] = []): Promise<Collection> {
  const name = unusedName(sayTo(ctx)(msg("{ownerName}'s garden", { ownerName })), others, MAX_LENGTH.collectionName);
  return ctx.db.save(ctx.db.create(Collection, { name, createdAt: ctx.now() }));
}

export async function addMember(ctx: Context, collectionId: string, userId: string, role: Role): Promise<void> {
  await ctx.db.insert(Membership, { collectionId, userId, role, createdAt: ctx.now() });
}

/**
 * Takes a departing user out of every collection. One that they own passes to its longest-standing editor, or else
 * carer, or else viewer. Returns those that nobody is left in, to delete once the account is gone.
 */
export async function leaveAllCollections(ctx: Context, userId: string): Promise<string[]> {
  const left = await rows<Membership>(ctx, sql`DELETE FROM membership WHERE user_id = ${userId} RETURNING *`);
  const abandoned: string[] = [];
  for (const { collectionId } of left.filter((membership) => membership.role === 'OWNER')) {
    const members = await ctx.db.find(Membership, { where: { collectionId }, order: { createdAt: 'ASC' } });
    const heir = GIVEN_ROLES.flatMap((role) => members.filter((member) => member.role === role))[0];
    if (heir) await ctx.db.update(Membership, { collectionId, userId: heir.userId }, { role: 'OWNER' });
    else abandoned.push(collectionId);
  }
  return abandoned;
}

export async function deleteCollections(ctx: Context, ids: string[]): Promise<void> {
  await execute(ctx, sql`DELETE FROM collection WHERE id = ANY(${ids})`);
  await removeDiscardedFiles(ctx);
}
