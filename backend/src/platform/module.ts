import type { Request, Response } from 'express';
import type { Accounted, ArchivePart } from './archive/part';
import type { Context } from './context';
import type { EntityClass } from './database/connect';
import type { Route } from './http/route';
import type { TaskSource } from './task-source';

/** Something served outside `/api` and `/graphql`, such as a visitor's page or a photo. */
export interface WebPage {
  path: string;
  /** It answers a posted form, whose fields are in the request's `body`, and not a GET. */
  takesForm?: true;
  serve(ctx: Context, request: Request, response: Response): Promise<void> | void;
}

/** Runs at start-up and then at intervals, on every instance: it must be safe to run twice at once. */
export interface Job {
  name: string;
  everyMinutes: number;
  run(ctx: Context): Promise<void>;
}

/** Everything that a feature adds to the server. */
export interface Module {
  entities?: EntityClass[];
  /** Its tables in a collection's archive, each after those that it points to. */
  archive?: ArchivePart[];
  /** Its other tables, and why they stay out. */
  notArchived?: Accounted[];
  resolvers?: Array<new () => object>;
  routes?: Route[];
  pages?: WebPage[];
  jobs?: Job[];
  taskSources?: TaskSource[];
  /** Runs after the migrations and before the first request or command. */
  prepare?: (ctx: Context) => Promise<void>;
}
