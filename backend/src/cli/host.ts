import type { Context } from '../platform/context';

/** Where a command runs: in its own process, or inside the server that has the embedded database open. */
export interface Host {
  /** Runs `work` with the database open and nobody signed in. */
  withDatabase(work: (ctx: Context) => Promise<void>): Promise<void>;
  say(line: string): void;
  /** The folder that the command was typed in, which relative paths start from. */
  cwd: string;
}

/** A count as commands print it: `31,701`. */
export const figure = (count: number): string => count.toLocaleString('en');
