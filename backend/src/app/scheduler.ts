import { type Services, systemContext } from '../platform/context';
import { tidyDatabase } from '../platform/database/upkeep';
import { MINUTE_MS } from '../platform/durations';
import { forgetOldAnswers } from '../platform/idempotency/answer-once';
import type { Job } from '../platform/module';
import { clearOldScratch } from '../platform/scratch';
import { modules } from './modules';

export const jobs: Job[] = [
  ...modules.flatMap((module) => module.jobs ?? []),
  { name: 'forgetting old rate limits', everyMinutes: 60, run: (ctx) => ctx.limiter.forgetExpired() },
  { name: 'forgetting old answers to writes', everyMinutes: 60, run: forgetOldAnswers },
  { name: 'clearing old scratch folders', everyMinutes: 60, run: clearOldScratch },
  { name: 'tidying the database', everyMinutes: 10, run: tidyDatabase },
];

export type JobWatcher = (name: string, outcome: 'done' | 'failed') => void;

/** Runs each job now, and again after its interval. Returns the way to stop. */
export function startScheduler(services: Services, watch?: JobWatcher): () => void {
  const { background } = services;
  const timers = new Map<Job, NodeJS.Timeout>();

  function run(job: Job): void {
    background.run(job.name, async () => {
      try {
        await job.run(systemContext(services, job.name));
        watch?.(job.name, 'done');
      } catch (error) {
        watch?.(job.name, 'failed');
        throw error;
      } finally {
        if (!background.isStopping) timers.set(job, setTimeout(run, job.everyMinutes * MINUTE_MS, job));
      }
    });
  }

  jobs.forEach(run);
  return () => {
    background.isStopping = true;
    timers.forEach((timer) => clearTimeout(timer));
  };
}
