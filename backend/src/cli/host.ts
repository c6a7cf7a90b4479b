import type { Context } from '../platform/context';

/** Where a command runs: in its own process, or inside the server that has the embedded database open. */
export interface Host {
  /** Runs `work` with the database open and nobody signed in. */
  withDatabase(work: (ctx: Context) => Promise<void>): Promise<void>;
  say(line: string): void;
  /** Writes a file as whoever typed the command. A server may see other folders, as under systemd's `PrivateTmp`. */
  save(file: string, content: AsyncIterable<Uint8Array>): Promise<void>;
  /** The folder that the command was typed in, which relative paths start from. */
  cwd: string;
}

/** A count as commands print it: `31,701`. */
export const figure = (count: number): string => count.toLocaleString('en');
