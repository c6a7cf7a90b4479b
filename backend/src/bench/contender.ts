import { fork } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import getPort from 'get-port';
import type { Site } from './seed/site';
import type { Usage } from './usage-probe';

export interface Call {
  path: string;
  token?: string;
  /** An object goes as JSON. With none the method is GET. */
  body?: object | Buffer;
  contentType?: string;
}

/** A server in a process of its own. */
export interface Contender {
  name: string;
  pid: number;
  /** Rejects unless the answer is a success. */
  ask(call: Call): Promise<Buffer>;
  usage(): Promise<Usage>;
  stop(): Promise<void>;
}

function send(port: number, agent: Agent, { path, token, body, contentType }: Call): Promise<Buffer> {
  const headers = {
    'content-type': contentType ?? 'application/json',
    ...(token && { authorization: `Bearer ${token}` }),
  };
  return new Promise((resolve, reject) => {
    request({ host: '127.0.0.1', port, agent, path, headers, method: body ? 'POST' : 'GET' }, (response) => {
      buffer(response).then((answer) => {
        const failed = (response.statusCode ?? 500) >= 300 || answer.includes('"errors":');
        if (failed) reject(new Error(`${path} answered ${response.statusCode}: ${answer.toString('utf8', 0, 500)}`));
        else resolve(answer);
      }, reject);
    })
      .on('error', reject)
      .end(Buffer.isBuffer(body) ? body : body && JSON.stringify(body));
  });
}

export async function startContender(name: string, script: string, site: Site, extra = {}): Promise<Contender> {
  const port = await getPort({ host: '127.0.0.1' });
  const logFile = path.join(site.settings.DATA_DIR, `${name}.log`);
  const log = openSync(logFile, 'w');
  const child = fork(path.join(__dirname, script), {
    env: { ...site.settings, ...extra, PORT: String(port), NODE_ENV: 'production' },
    // Whatever flags the benchmark has, such as --cpu-prof, the servers have too.
    execArgv: [...process.execArgv, '--require', path.join(__dirname, 'usage-probe.js')],
    stdio: ['ignore', log, log, 'ipc'],
  });
  closeSync(log);
  const ended = once(child, 'exit');
  const agent = new Agent({ keepAlive: true });
  const ask = (call: Call): Promise<Buffer> => send(port, agent, call);

  while (!(await ask({ path: '/readyz' }).catch(() => false))) {
    if (child.exitCode !== null || child.signalCode)
      throw new Error(`${name} ended:\n${readFileSync(logFile, 'utf8')}`);
    await sleep(100);
  }
  return {
    name,
    pid: child.pid ?? NaN,
    ask,
    async usage(): Promise<Usage> {
      child.send('usage');
      return ((await once(child, 'message')) as [Usage])[0];
    },
    async stop(): Promise<void> {
      agent.destroy();
      child.kill();
      await ended;
    },
  };
}

export const startSprigbook = (site: Site): Promise<Contender> => startContender('Sprigbook', '../main.js', site);

export const graphql = (token: string, query: string, variables?: object): Call => ({
  path: '/graphql',
  token,
  body: { query, variables },
});

export async function dataOf<T>(server: Contender, call: Call): Promise<T> {
  return (JSON.parse(String(await server.ask(call))) as { data: T }).data;
}

/** Stops the servers whether or not the work succeeds. */
export async function using<Servers extends Contender[], T>(
  starting: { [Index in keyof Servers]: Promise<Servers[Index]> },
  work: (...servers: Servers) => Promise<T>,
): Promise<T> {
  try {
    return await work(...((await Promise.all(starting)) as Servers));
  } finally {
    for (const started of await Promise.allSettled<Contender>(starting)) {
      if (started.status === 'fulfilled') await started.value.stop();
    }
  }
}
