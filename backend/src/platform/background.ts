import type { Logger } from 'pino';

/** Work that no request waits for. A clean stop does. */
export class BackgroundWork {
  /** Long work looks at this between its steps, and leaves the rest to the next start or to another instance. */
  isStopping = false;
  private readonly running = new Set<Promise<void>>();

  constructor(private readonly log: Logger) {}

  run(name: string, work: () => Promise<void>): void {
    const task = work()
      .catch((err: unknown) => this.log.error({ err }, `${name} failed`))
      .finally(() => this.running.delete(task));
    this.running.add(task);
  }

  async settled(): Promise<void> {
    while (this.running.size > 0) await Promise.all(this.running);
  }
}
