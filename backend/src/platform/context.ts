import type { Logger } from 'pino';
import type { EntityManager } from 'typeorm';
import { type Day, dayIn } from '../contract/days';
import type { Language } from '../contract/languages';
import type { Role } from '../contract/roles';
import type { ArchivePart } from './archive/part';
import type { BackgroundWork } from './background';
import type { Budget } from './budget';
import type { Config } from './config';
import type { Selection } from './database/selection';
import type { FileStore } from './files';
import type { KeyedWrite } from './idempotency/keyed-write';
import type { Mailer } from './mail';
import type { RateLimiter } from './rate-limit';
import type { TaskSource } from './task-source';

export type Clock = () => Date;

export type { Role };

/** Who is asking, as the database has it at the start of this request. */
export interface Viewer {
  userId: string;
  isAdmin: boolean;
  timeZone: string;
  /** Of their mail, feeds and notifications. */
  language: Language;
  /** The one that they act on unless they name another. For a token that knows one collection, that one. */
  homeCollectionId: string;
  /** The role in each collection that they belong to, by collection id. */
  roles: ReadonlyMap<string, Role>;
  /** Null when they act through an API token or the command line. */
  sessionId: string | null;
  /** The name of the API token that they act through, if they do. */
  tokenName?: string;
  readOnly: boolean;
  /** Though read-only, their token may call the operations that are marked `isCare`. */
  logsCare?: boolean;
}

/** What lasts as long as the process. */
export interface Services {
  config: Config;
  /** Inside a writing operation this is the open transaction. Every query goes through it. */
  db: EntityManager;
  now: Clock;
  mail: Mailer;
  files: FileStore;
  log: Logger;
  limiter: RateLimiter;
  background: BackgroundWork;
  /** Signs session tokens. It is made at first start and kept in the database. */
  signingKey: Uint8Array;
  /** Those of every module, in the modules' order. */
  archiveParts: readonly ArchivePart[];
  taskSources: readonly TaskSource[];
}

/** The first argument of every service function. */
export interface Context extends Services {
  requestId: string;
  /** What is being done, for the record of changes: the name of a mutation, a route, a job or a command. */
  action: string;
  viewer: Viewer | null;
  /** Who acts through a sitter's link, which has no viewer. */
  sitterName?: string;
  clientAddress: string;
  userAgent: string | null;
  /** What is on the screen of the app that asks. Null for any other caller. */
  appLanguage: Language | null;
  /** The collection that the caller named, unchecked. */
  requestedCollectionId: string | null;
  /** Set when the request has an `Idempotency-Key`. */
  keyedWrite: KeyedWrite | null;
  /** What a GraphQL query needs of the records that it gets, for `askedRecords`. */
  asked: Selection | null;
  /** Null for a job or a command. */
  budget: Budget | null;
  /** Work to do once the open transaction has committed; null outside one. */
  commitHooks: Array<() => Promise<void>> | null;
}

export interface AccountContext extends Context {
  viewer: Viewer;
}

export interface CollectionContext extends AccountContext {
  /** A collection in which the viewer has the role that the operation asked for. */
  collectionId: string;
}

/** A context with nobody signed in, for jobs and commands. */
export function systemContext(services: Services, action = 'system'): Context {
  // Each request begins here, and V8 takes five times as long to add this much after a spread.
  return Object.assign({}, services, {
    requestId: 'system',
    action,
    viewer: null,
    clientAddress: 'system',
    userAgent: null,
    appLanguage: null,
    requestedCollectionId: null,
    keyedWrite: null,
    asked: null,
    budget: null,
    commitHooks: null,
  });
}

export function inCollection(ctx: Context, collectionId: string | null | undefined): Context {
  return collectionId == null ? ctx : { ...ctx, requestedCollectionId: collectionId };
}

/** The gardener's today, not the server's. */
export function todayOf(ctx: Context): Day {
  return dayIn(ctx.viewer?.timeZone ?? 'UTC', ctx.now());
}
