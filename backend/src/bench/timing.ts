import type { Contender } from './contender';

/** How long to measure. A quick run does just enough to see that every request succeeds. */
export interface Pace {
  rounds: number;
  roundMs: number;
  warmUpRequests: number;
  soakMinutes: number;
  importRows: number;
  labels: number;
}

export const PACES = {
  full: { rounds: 6, roundMs: 400, warmUpRequests: 3000, soakMinutes: 10, importRows: 100_000, labels: 5000 },
  quick: { rounds: 1, roundMs: 1, warmUpRequests: 0, soakMinutes: 0.02, importRows: 200, labels: 30 },
} satisfies Record<string, Pace>;

export interface Work {
  server: Contender;
  /** `turn` counts up, so that no two requests in a row are the same. */
  run(turn: number): Promise<unknown>;
  /** Goes before each run, and is not timed. */
  before?(turn: number): Promise<unknown>;
  /** Starts counting the database's CPU, and gives a way to read the milliseconds since. */
  meterDatabase?: () => Promise<() => Promise<number>>;
}

export interface Latency {
  medianMs: number;
  p95Ms: number;
}

export interface Timing extends Latency {
  perSecond: number;
  cpuMs: number;
  databaseCpuMs?: number;
  residentMb: number;
}

export function latencyOf(times: number[]): Latency {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): number => sorted[Math.ceil(sorted.length * share) - 1] ?? NaN;
  return { medianMs: at(0.5), p95Ms: at(0.95) };
}

let turn = 0;

/** The time that each run took. Each client runs at least once, and again as soon as it has its answer. */
export async function repeat(work: Work, clients: number, goOn: () => boolean): Promise<number[]> {
  const times: number[] = [];
  const client = async (): Promise<void> => {
    do {
      const mine = turn++;
      await work.before?.(mine);
      const start = performance.now();
      await work.run(mine);
      times.push(performance.now() - start);
    } while (goOn());
  };
  await Promise.all(Array.from({ length: clients }, client));
  return times;
}

export function forMs(ms: number): () => boolean {
  const end = performance.now() + ms;
  return () => performance.now() < end;
}

/** The works take turns in short rounds, so that a slow spell of the machine falls on all. The first third warms up. */
export async function timeInTurns<Works extends Work[]>(
  works: [...Works],
  { rounds, roundMs }: Pace,
  clients = 1,
): Promise<{ [Index in keyof Works]: Timing }> {
  const tallies = works.map((work) => ({ work, times: [] as number[], ms: 0, cpuMs: 0, databaseMs: 0, residentMb: 0 }));
  for (let round = -Math.floor(rounds / 2); round < rounds; round++) {
    for (const tally of tallies) {
      const before = await tally.work.server.usage();
      const readDatabase = await tally.work.meterDatabase?.();
      const start = performance.now();
      const times = await repeat(tally.work, clients, forMs(roundMs));
      if (round < 0) continue;
      tally.ms += performance.now() - start;
      const after = await tally.work.server.usage();
      tally.times = tally.times.concat(times);
      tally.cpuMs += after.cpuMs - before.cpuMs;
      tally.databaseMs += (await readDatabase?.()) ?? 0;
      tally.residentMb = after.residentMb;
    }
  }
  return tallies.map(({ work, times, ms, cpuMs, databaseMs, residentMb }) => ({
    ...latencyOf(times),
    perSecond: (1000 * times.length) / ms,
    cpuMs: cpuMs / times.length,
    ...(work.meterDatabase && { databaseCpuMs: databaseMs / times.length }),
    residentMb,
  })) as { [Index in keyof Works]: Timing };
}

/** A row of a trial's table. */
export type Figures = Record<string, string | number>;

export function nth<T>(items: readonly T[], turn: number): T {
  const item = items[turn % items.length];
  if (item === undefined) throw new Error('The list is empty');
  return item;
}
