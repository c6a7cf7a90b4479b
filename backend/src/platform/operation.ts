import { type Message, msg } from '../contract/message';
import { FAILED } from '../contract/messages';
import { ROLES } from '../contract/roles';
import { requireRole } from './access';
import type { AccountContext, CollectionContext, Context, Role } from './context';
import { type Conflicts, explainFailure } from './database/failures';
import { inTransaction } from './database/transaction';
import { AppError, forbidden } from './errors';
import { type InputClass, readInput } from './input';

/**
 * Who may call an operation:
 * - `anyone`: no token needed.
 * - `account`: any session or API token. An operation that names a record then checks it with `ownedRecords`.
 * - `session`: a signed-in person, never an API token.
 * - `admin`: a signed-in administrator.
 * - a role: at least that role in the collection that the caller named, or else their own.
 */
export type Access = 'anyone' | 'account' | 'session' | 'admin' | Role;

type ContextFor<A extends Access> = A extends 'anyone' ? Context : A extends Role ? CollectionContext : AccountContext;

export interface OperationRules<A extends Access> {
  access: A;
  /** `true` runs it in a transaction. `manual` leaves `inTransaction` to the operation, which has slow work first or needs none. */
  writes?: true | 'manual';
  /** Refuses API tokens, as `session` and `admin` always do. */
  inPerson?: true;
  /** A token that only logs care may call it. */
  isCare?: true;
  /** What to say when something unforeseen goes wrong. */
  failure?: Message;
  conflicts?: Conflicts;
}

type Operation<Args extends unknown[], Result> = (ctx: Context, ...args: Args) => Promise<Result>;

/**
 * Wraps a service function in what GraphQL, REST and the command line must all go through. With `input`, its last
 * argument is of that class, and is tidied and checked before the function sees it.
 */
export function operation<A extends Access, Input extends object, Args extends [...unknown[], Input], Result>(
  rules: OperationRules<A> & { input: InputClass<Input> },
  run: (ctx: ContextFor<A>, ...args: Args) => Promise<Result>,
): Operation<Args, Result>;
export function operation<A extends Access, Args extends unknown[], Result>(
  rules: OperationRules<A> & { input?: never },
  run: (ctx: ContextFor<A>, ...args: Args) => Promise<Result>,
): Operation<Args, Result>;
export function operation<A extends Access, Result>(
  rules: OperationRules<A> & { input?: InputClass },
  run: (ctx: ContextFor<A>, ...args: unknown[]) => Promise<Result>,
): Operation<unknown[], Result> {
  return async (ctx, ...given) => {
    const refusal = refuseCredentials(ctx, rules);
    if (refusal) throw barring(ctx, refusal);
    // Before the role is checked, since the write that is being repeated may have given the role away.
    if (rules.writes) ctx.keyedWrite?.attempt();
    // TypeScript cannot narrow a conditional type by the checks made here.
    const admitted = admitToCollection(ctx, rules.access) as ContextFor<A>;
    try {
      const args = rules.input ? given.with(-1, readInput(rules.input, given.at(-1))) : given;
      return await (rules.writes === true ? inTransaction(admitted, (tx) => run(tx, ...args)) : run(admitted, ...args));
    } catch (error) {
      const failure = explainFailure(error, rules.failure ?? FAILED.other, rules.conflicts);
      throw failure.code === 'RATE_LIMITED' ? barring(ctx, failure) : failure;
    }
  };
}

/** For a refusal that sending a used `Idempotency-Key` must not get round. */
function barring(ctx: Context, refusal: AppError): AppError {
  if (ctx.keyedWrite) ctx.keyedWrite.isBarred = true;
  return refusal;
}

function refuseCredentials(
  { viewer }: Context,
  { access, writes, inPerson, isCare }: OperationRules<Access>,
): AppError | undefined {
  if (access === 'anyone') return undefined;
  if (!viewer) return new AppError('UNAUTHENTICATED', msg('Authentication required'));
  if (writes && viewer.readOnly && !(isCare && viewer.logsCare)) {
    return forbidden(viewer.logsCare ? msg('This API token can only log care') : msg('This API token is read-only'));
  }
  if ((inPerson || access === 'session' || access === 'admin') && viewer.sessionId === null) {
    return forbidden(msg('An API token cannot do this. Sign in instead'));
  }
  return access === 'admin' && !viewer.isAdmin ? forbidden(msg('Administrator access required')) : undefined;
}

function admitToCollection(ctx: Context, access: Access): Context | CollectionContext {
  const { viewer } = ctx;
  const role = ROLES.find((each) => each === access);
  if (!viewer || !role) return ctx;
  const collectionId = ctx.requestedCollectionId?.toLowerCase() ?? viewer.homeCollectionId;
  const inCollection = { ...ctx, viewer, collectionId };
  requireRole(inCollection, collectionId, role);
  return inCollection;
}
