import type { Config } from '../platform/config';
import type { Clock, Services } from '../platform/context';
import { claimDataFolder } from '../platform/data-folder';
import { createApp } from './create-app';
import { listen } from './listener';
import { openRuntime } from './runtime';
import { startScheduler } from './scheduler';

export interface RunningServer {
  services: Services;
  stop(): Promise<void>;
}

type Undo = () => Promise<void> | void;

export interface StartOptions {
  now?: Clock;
  /** Runs last before the first request is served. It may return something to do at the stop. */
  beforeServing?: (services: Services) => Promise<Undo | undefined>;
}

export async function startServer(config: Config, { now, beforeServing }: StartOptions = {}): Promise<RunningServer> {
  const undo: Undo[] = [];
  const stop = async (): Promise<void> => {
    for (const step of undo.splice(0).reverse()) await step();
  };

  try {
    undo.push(claimDataFolder(config));
    const metrics = config.metrics && (await (await import('./metrics.js')).serveMetrics(config.metrics));
    if (metrics) undo.push(metrics.close);
    const listener = await listen(config);
    const runtime = await openRuntime(config, now).catch(async (error: unknown) => {
      await listener.close();
      throw error;
    });
    // The listener closes before the database, so that requests in progress can finish.
    undo.push(runtime.close, listener.close);

    const { services } = runtime;
    metrics?.watchBackups(services);
    const app = await createApp(services);
    undo.push((await beforeServing?.(services)) ?? ((): void => undefined));
    undo.push(startScheduler(services, metrics?.countJob));
    listener.open(metrics?.timed(app) ?? app);
    return { services, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
