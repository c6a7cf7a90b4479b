import { msg } from '../../contract/message';
import { FAILED } from '../../contract/messages';
import type { Context } from '../../platform/context';
import type { Conflicts } from '../../platform/database/failures';
import { inTransaction } from '../../platform/database/transaction';
import { AppError, conflict, invalid } from '../../platform/errors';
import { operation } from '../../platform/operation';
import { LIMITS } from '../accounts/account-limits';
import { PasswordInput } from '../accounts/account.inputs';
import { isLastAdmin } from '../accounts/administrators';
import { confirmIdentity, isFreshSession } from '../accounts/confirm-identity';
import { usablePasswordHash } from '../accounts/passwords';
import { checkInvite, createAccount } from '../accounts/registration.service';
import { type SignedIn, startSessionOf } from '../accounts/session.service';
import { currentUser, USER_CONFLICTS } from '../accounts/user-record';
import { User } from '../accounts/user.entity';
import { endLapsedGrants } from '../collections/lapsed-grants';
import { beginAttempt, finishAttempt, type Identity, requireSignOn } from './provider';
import { LinkedIdentity } from './sign-on.entity';
import { SignOnRegisterInput, SignOnReturnInput } from './sign-on.inputs';
import type { Credentials, SignOnAttempt, SignOnOutcome } from './sign-on.types';
import { identityIn, ticketFor } from './ticket';

const SIGNING_IN = 'sign in';
const linking = (userId: string): string => `link ${userId}`;

const CONFLICTS: Conflicts = {
  ...USER_CONFLICTS,
  linked_identity_issuer_subject_key: {
    path: 'ticket',
    message: msg('That sign-in already belongs to an account here'),
  },
};

/** Follows the provider's group. It takes away only what it gave, and never from the last administrator. */
async function followAdminGroup(ctx: Context, link: LinkedIdentity, { isInAdminGroup }: Identity): Promise<void> {
  const { userId: id } = link;
  if (!requireSignOn(ctx).adminGroup) return;
  const isChanging = isInAdminGroup
    ? await ctx.db.existsBy(User, { id, isAdmin: false })
    : link.madeAdmin && !(await isLastAdmin(ctx, id));
  if (!isChanging) return;
  await ctx.db.update(User, id, { isAdmin: isInAdminGroup });
  await ctx.db.update(LinkedIdentity, link.id, { madeAdmin: isInAdminGroup });
  await endLapsedGrants(ctx, id);
}

async function addLink(ctx: Context, userId: string, identity: Identity): Promise<void> {
  const { issuer, subject } = identity;
  await followAdminGroup(ctx, await ctx.db.save(ctx.db.create(LinkedIdentity, { userId, issuer, subject })), identity);
}

/** Failures count as failed sign-ins do, since each makes the server call the provider. */
async function identify(ctx: Context, purpose: string, input: SignOnReturnInput): Promise<Identity> {
  const allowance = [LIMITS.loginsFromAddress, ctx.clientAddress] as const;
  await ctx.limiter.check(allowance);
  try {
    return await finishAttempt(ctx, purpose, input);
  } catch (error) {
    if (error instanceof AppError) await ctx.limiter.spend(allowance);
    throw error;
  }
}

export const startSignOn = operation({ access: 'anyone', failure: FAILED.login }, (ctx): Promise<SignOnAttempt> =>
  beginAttempt(ctx, SIGNING_IN),
);

export const finishSignOn = operation(
  { access: 'anyone', writes: 'manual', input: SignOnReturnInput, failure: FAILED.login },
  async (outer, input: SignOnReturnInput): Promise<SignOnOutcome> => {
    outer.keyedWrite?.heldBy(SIGNING_IN, input.secret);
    const identity = await identify(outer, SIGNING_IN, input);
    const { issuer, subject, email, name, username, maySignUp } = identity;
    const link = await outer.db.findOneBy(LinkedIdentity, { issuer, subject });
    if (!link) {
      return { newcomer: { ticket: await ticketFor(outer, identity), needsInvite: !maySignUp, email, name, username } };
    }
    return inTransaction(outer, async (ctx) => {
      await followAdminGroup(ctx, link, identity);
      return { signIn: await startSessionOf(ctx, link.userId, input.rememberMe ?? false) };
    });
  },
);

export const registerWithSignOn = operation(
  { access: 'anyone', writes: 'manual', input: SignOnRegisterInput, failure: FAILED.register, conflicts: CONFLICTS },
  async (outer, input: SignOnRegisterInput): Promise<SignedIn> => {
    const { ticket, inviteCode } = input;
    requireSignOn(outer);
    outer.keyedWrite?.heldBy(SIGNING_IN, ticket);
    const identity = await identityIn(outer, ticket);
    if (inviteCode) await checkInvite(outer, inviteCode);
    else if (!identity.maySignUp) throw invalid('inviteCode', msg('Invite code is required'));
    return inTransaction(outer, async (ctx) => {
      const { id } = await createAccount(ctx, input, { passwordHash: null, inviteCode });
      await addLink(ctx, id, identity);
      return startSessionOf(ctx, id, false);
    });
  },
);

export const getCredentials = operation({ access: 'session' }, async (ctx): Promise<Credentials> => {
  const hasPassword = usablePasswordHash(ctx, await currentUser(ctx)) !== undefined;
  const links = await ctx.db.findBy(LinkedIdentity, { userId: ctx.viewer.userId });
  const bare = (issuer: string | undefined): string | undefined => issuer?.replace(/\/?(?:\.well-known\/.*)?$/, '');
  return {
    hasPassword,
    isLinked: links.some(({ issuer }) => bare(issuer) === bare(ctx.config.signOn?.issuer)),
    mustSignInAgain: !hasPassword && !(await isFreshSession(ctx)),
  };
});

/** A link outlasts the session that made it, so it takes what a change of email does. */
export const startLinking = operation(
  { access: 'session', input: PasswordInput },
  async (ctx, { password }: PasswordInput): Promise<SignOnAttempt> => {
    await confirmIdentity(ctx, 'password', password);
    return beginAttempt(ctx, linking(ctx.viewer.userId));
  },
);

export const finishLinking = operation(
  { access: 'session', writes: 'manual', input: SignOnReturnInput, conflicts: CONFLICTS },
  async (outer, input: SignOnReturnInput): Promise<void> => {
    const { userId } = outer.viewer;
    const identity = await identify(outer, linking(userId), input);
    await inTransaction(outer, async (ctx) => {
      await ctx.db.delete(LinkedIdentity, { userId });
      await addLink(ctx, userId, identity);
    });
  },
);

export const unlinkSignOn = operation({ access: 'session', writes: true }, async (ctx): Promise<void> => {
  if (!usablePasswordHash(ctx, await currentUser(ctx)))
    throw conflict(msg('This account would have no way to sign in'));
  await ctx.db.delete(LinkedIdentity, { userId: ctx.viewer.userId });
});
