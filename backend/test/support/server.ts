import 'reflect-metadata';
import { jobs } from '../../src/app/scheduler';
import { type RunningServer, startServer } from '../../src/app/server';
import { issueInvite } from '../../src/modules/accounts/invite.service';
import { readConfig } from '../../src/platform/config';
import { systemContext } from '../../src/platform/context';
import { Client, PASSWORD, type Gardener, signUp } from './client';
import { freePort, freshStorage } from './storage';

type Settings = Record<string, string>;

/** The whole server in this process, on a real port and a migrated database, with a clock that a test can move. */
export class TestServer {
  origin = '';
  private running?: RunningServer;
  private storage?: Awaited<ReturnType<typeof freshStorage>>;
  private clockOffset = 0;

  /** Starts it, or restarts it on the same data. */
  async start(settings: Settings = {}) {
    await this.running?.stop();
    this.storage ??= await freshStorage();
    const PORT = this.origin ? new URL(this.origin).port : String(await freePort());
    this.origin = `http://127.0.0.1:${PORT}`;
    const config = readConfig({
      PORT,
      TRUST_PROXY: 'loopback',
      LOG_LEVEL: 'error',
      ALLOWED_PRIVATE_HOSTS: '127.0.0.1',
      ...this.storage.settings,
      ...settings,
    });
    this.running = await startServer(config, { now: () => new Date(Date.now() + this.clockOffset) });
    await this.settled();
  }

  async stop() {
    await this.running?.stop();
    await this.storage?.remove();
  }

  /** For what no request can do or see, such as reading a table. */
  get ctx() {
    return systemContext(this.running!.services);
  }

  /** Sessions last 24 hours by this clock: after a longer jump, call `signIn`. */
  setTime(instant: string | Date | undefined) {
    this.clockOffset = instant === undefined ? 0 : new Date(instant).getTime() - Date.now();
  }

  advance(ms: number) {
    this.clockOffset += ms;
  }

  /** Waits for work that requests left in the background. */
  settled() {
    return this.ctx.background.settled();
  }

  runJob(name: string) {
    return jobs.find((job) => job.name === name)!.run(this.ctx);
  }

  stranger() {
    return new Client(this.origin);
  }

  async invite(options = {}) {
    return (await issueInvite(this.ctx, options)).code;
  }

  async gardener(fields = {}) {
    return signUp(this.origin, await this.invite(), fields);
  }

  async admin(fields = {}) {
    return signUp(this.origin, await this.invite({ makesAdmin: true }), fields);
  }

  /** Gives a gardener a new session. */
  async signIn(gardener: Gardener) {
    const { sessionToken } = await gardener.rest('POST', '/auth/login', {
      email: gardener.user.email,
      password: PASSWORD,
    });
    gardener.token = sessionToken;
  }
}

/** One server for the tests of a file. The clock is put right after each. */
export function useServer(settings: Settings | (() => Settings) = {}) {
  const server = new TestServer();
  beforeAll(() => server.start(typeof settings === 'function' ? settings() : settings));
  afterEach(() => server.setTime(undefined));
  afterAll(() => server.stop());
  return server;
}
