import { msg } from '../../contract/message';
import { isUuid } from '../../platform/access';
import type { Context, Role } from '../../platform/context';
import { inTransaction } from '../../platform/database/transaction';
import { type AppError, conflict, notFound } from '../../platform/errors';
import { operation } from '../../platform/operation';
import { addMember } from '../collections/collection-store';
import { Collection } from '../collections/collection.entity';
import { MemberRoleInput } from '../collections/collection.inputs';
import { MANAGING } from '../collections/collection.service';
import { LIMITS } from './account-limits';
import { InviteCodeInput } from './account.inputs';
import { Invite } from './invite.entity';
import { allowsSignUp, findUsableInvite, issueInvite, isUsable, spendInvite } from './invite.service';
import type { Invitation } from './member-invite.types';

const gone = (): AppError => notFound(msg('Invitation not found'));

export const inviteMember = operation(
  { ...MANAGING, input: MemberRoleInput },
  (ctx, input: MemberRoleInput): Promise<Invite> =>
    issueInvite(ctx, {}, { collectionId: ctx.collectionId, role: input.role }),
);

export const listMemberInvites = operation({ access: 'OWNER', inPerson: true }, async (ctx): Promise<Invite[]> => {
  const invites = await ctx.db.find(Invite, {
    where: { collectionId: ctx.collectionId },
    order: { createdAt: 'DESC' },
  });
  return invites.filter((invite) => isUsable(ctx, invite));
});

export const withdrawMemberInvite = operation(MANAGING, async (ctx, id: string): Promise<string> => {
  const withdrawn = isUuid(id) && (await ctx.db.delete(Invite, { id, collectionId: ctx.collectionId })).affected;
  if (!withdrawn) throw gone();
  return id;
});

/** A wrong code counts like any other bad invite. */
async function requireInvitation(ctx: Context, code: string): Promise<Invite & { collectionId: string; role: Role }> {
  const invite = await ctx.limiter.attempt([[LIMITS.badInvites, ctx.clientAddress]], () => findUsableInvite(ctx, code));
  if (!invite?.collectionId || !invite.role) throw gone();
  return { ...invite, collectionId: invite.collectionId, role: invite.role };
}

export const getInvitation = operation(
  { access: 'anyone', input: InviteCodeInput },
  async (ctx, { code }: InviteCodeInput): Promise<Invitation> => {
    const invite = await requireInvitation(ctx, code);
    const { id, name } = await ctx.db.findOneByOrFail(Collection, { id: invite.collectionId });
    return { collectionId: id, collectionName: name, role: invite.role, allowsSignUp: await allowsSignUp(ctx, invite) };
  },
);

export const joinCollection = operation(
  { access: 'session', writes: 'manual', input: InviteCodeInput },
  async (outer, input: InviteCodeInput): Promise<Collection> => {
    const { code, collectionId, role } = await requireInvitation(outer, input.code);
    if (outer.viewer.roles.has(collectionId)) throw conflict(msg('You are already a member of this collection'));
    return inTransaction(outer, async (ctx) => {
      if (!(await spendInvite(ctx, code))) throw gone();
      await addMember(ctx, collectionId, ctx.viewer.userId, role);
      return ctx.db.findOneByOrFail(Collection, { id: collectionId });
    });
  },
);
