import { FAILED } from '../contract/messages';
import { requireRole } from './access';
import type { AccountContext, CollectionContext, Context, Role } from './context';
import { type Conflicts, explainFailure } from './database/failures';
import { inTransaction } from './database/transaction';
import { AppError, forbidden } from './errors';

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
  /** `true` runs it in a transaction. `manual` leaves that to the operation, which has slow work to do first. */
  writes?: true | 'manual';
  /** Refuses API tokens, as `session` and `admin` always do. */
  inPerson?: true;
  /** What to say when something unforeseen goes wrong. */
  failure?: string;
  conflicts?: Conflicts;
}

/** Wraps a service function in what GraphQL, REST and the command line must all go through. */
export function operation<A extends Access, Args extends unknown[], Result>(
  rules: OperationRules<A>,
  run: (ctx: ContextFor<A>, ...args: Args) => Promise<Result>,
): (ctx: Context, ...args: Args) => Promise<Result> {
  return async (ctx, ...args) => {
    // TypeScript cannot narrow a conditional type by the checks that `admit` makes.
    const admitted = admit(ctx, rules) as ContextFor<A>;
    try {
      return await (rules.writes === true ? inTransaction(admitted, (tx) => run(tx, ...args)) : run(admitted, ...args));
    } catch (error) {
      throw explainFailure(error, rules.failure ?? FAILED.other, rules.conflicts);
    }
  };
}

function admit(ctx: Context, { access, writes, inPerson }: OperationRules<Access>): Context | CollectionContext {
  if (access === 'anyone') return ctx;
  const { viewer } = ctx;
  if (!viewer) throw new AppError('UNAUTHENTICATED', 'Authentication required');
  if (writes && viewer.readOnly) throw forbidden('This API token is read-only');
  if ((inPerson || access === 'session' || access === 'admin') && viewer.sessionId === null) {
    throw forbidden('An API token cannot do this. Sign in instead');
  }
  if (access === 'admin' && !viewer.isAdmin) throw forbidden('Administrator access required');
  if (access === 'account' || access === 'session' || access === 'admin') return ctx;

  const collectionId = ctx.requestedCollectionId?.toLowerCase() ?? viewer.homeCollectionId;
  const inCollection = { ...ctx, viewer, collectionId };
  requireRole(inCollection, collectionId, access);
  return inCollection;
}
