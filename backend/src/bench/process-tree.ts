// Linux's own account of a process and its descendants.
import { readdirSync, readFileSync } from 'node:fs';

/** Empty for a process that has just ended. */
function orNothing<T>(read: () => T[]): T[] {
  try {
    return read();
  } catch {
    return [];
  }
}

const childrenOf = (pid: number): number[] =>
  orNothing(() =>
    readdirSync(`/proc/${pid}/task`).flatMap(
      (thread) => readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8').match(/\d+/g)?.map(Number) ?? [],
    ),
  );

const treeOf = (pid: number): number[] => [pid, ...childrenOf(pid).flatMap(treeOf)];

function megabytesOf(pid: number, field: 'VmRSS' | 'VmHWM'): number {
  const lines = orNothing(() => readFileSync(`/proc/${pid}/status`, 'utf8').split('\n'));
  return Number(lines.find((line) => line.startsWith(field))?.match(/\d+/)?.[0] ?? 0) / 1024;
}

const sumOf = (figures: number[]): number => figures.reduce((sum, each) => sum + each, 0);

export const residentMbOf = (pid: number): number => sumOf(treeOf(pid).map((each) => megabytesOf(each, 'VmRSS')));

/** The sum of each process's highest mark since it began, as if all had come at once. The kernel misses no spike. */
export async function peakMbDuring(pids: number[], work: Promise<unknown>): Promise<number> {
  const peaks = new Map<number, number>();
  const look = (): void => {
    for (const pid of pids.flatMap(treeOf)) peaks.set(pid, Math.max(peaks.get(pid) ?? 0, megabytesOf(pid, 'VmHWM')));
  };
  const looking = setInterval(look, 25);
  await work.finally(() => clearInterval(looking));
  look();
  return sumOf([...peaks.values()]);
}
