import { type Services, systemContext } from '../platform/context';
import { tidyDatabase } from '../platform/database/upkeep';
import type { Job } from '../platform/module';
import { clearOldScratch } from '../platform/scratch';
import { modules } from './modules';

export const jobs: Job[] = [
  ...modules.flatMap((module) => module.jobs ?? []),
  { name: 'forgetting old rate limits', everyMinutes: 60, run: (ctx) => ctx.limiter.forgetExpired() },
  { name: 'clearing old scratch folders', everyMinutes: 60, run: clearOldScratch },
  { name: 'tidying the database', everyMinutes: 10, run: tidyDatabase },
];

/** Runs each job now, and again after its interval. Returns the way to stop. */
export function startScheduler(services: Services): () => void {
  const timers = new Map<Job, NodeJS.Timeout>();
  let stopped = false;

  function run(job: Job): void {
    services.background.run(job.name, async () => {
      try {
        await job.run(systemContext(services));
      } finally {
        if (!stopped) timers.set(job, setTimeout(run, job.everyMinutes * 60_000, job));
      }
    });
  }

  jobs.forEach(run);
  return () => {
    stopped = true;
    timers.forEach((timer) => clearTimeout(timer));
  };
}
