import type { RequestListener } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { unprotectedSince } from '../modules/backup/backup-status';
import type { Address } from '../platform/config';
import type { Services } from '../platform/context';
import { propertyOf } from '../platform/errors';
import { VERSION } from '../platform/package-info';
import { listen } from './listener';
import type { JobWatcher } from './scheduler';

export interface Metrics {
  timed(app: RequestListener): RequestListener;
  countJob: JobWatcher;
  watchBackups(services: Services): void;
  close: () => Promise<void>;
}

const SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60];

function backupAge(services: Services): Gauge {
  let since: Date | null = null;
  const refresh = async (): Promise<void> => void (since = await unprotectedSince(services));
  return new Gauge({
    name: 'sprigbook_backup_age_seconds',
    help: 'The age of the last good backup or, with none, of the first account.',
    registers: [],
    async collect(): Promise<void> {
      // While the database is away or busy, the last answer goes on ageing, and the other metrics are still served.
      await Promise.race([refresh().catch(() => undefined), sleep(1000, undefined, { ref: false })]);
      this.set(since ? (services.now().getTime() - since.getTime()) / 1000 : 0);
    },
  });
}

/** Serves Prometheus metrics on a port of their own, which a proxy in front of the app does not lead to. */
export async function serveMetrics(address: Address): Promise<Metrics> {
  const register = new Registry();
  const registers = [register];
  collectDefaultMetrics({ register });
  new Gauge({ name: 'sprigbook_info', help: 'The release.', labelNames: ['version'], registers })
    .labels(VERSION)
    .set(1);
  const requests = new Histogram({
    name: 'sprigbook_http_request_duration_seconds',
    help: 'How long answers took, by the pattern of their route.',
    labelNames: ['method', 'route', 'status'],
    buckets: SECONDS,
    registers,
  });
  const jobs = new Counter({
    name: 'sprigbook_job_runs_total',
    help: 'Runs of each background job.',
    labelNames: ['task', 'outcome'],
    registers,
  });

  const listener = await listen(address, 'METRICS_');
  listener.open((request, response) => {
    if (request.url !== '/metrics') return void response.writeHead(404).end();
    register.metrics().then(
      (text) => response.writeHead(200, { 'Content-Type': register.contentType }).end(text),
      () => response.writeHead(500).end(),
    );
  });

  return {
    timed: (app) => (request, response) => {
      const stop = requests.startTimer();
      response.on('finish', () => {
        // Never the path itself: it may hold a secret, and there is no end to them.
        const route = propertyOf(Reflect.get(request, 'route'), 'path') ?? 'other';
        stop({ method: request.method, route, status: response.statusCode });
      });
      app(request, response);
    },
    countJob: (task, outcome) => jobs.inc({ task, outcome }),
    watchBackups(services) {
      if (services.config.backups) register.registerMetric(backupAge(services));
    },
    close: listener.close,
  };
}
