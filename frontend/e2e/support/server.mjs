// Plain JavaScript, because scripts/cypress.mjs runs it without a compiler.
import { fork, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import getPort from 'get-port';

const MAIN = fileURLToPath(new URL('../../../backend/dist/main.js', import.meta.url));
const READY_WITHIN_MS = 120_000;

/**
 * @typedef {object} Server
 * @property {string} url
 * @property {string} dataDir
 * @property {string} firstInviteUrl The link that the server printed for its first administrator.
 * @property {() => Promise<void>} restart
 * @property {() => Promise<void>} stop Also deletes the data folder.
 */

/**
 * @param {'start' | 'demo'} command
 * @param {URL} url
 * @param {string} dataDir
 * @param {RegExp} awaitedOutput
 * @param {Record<string, string>} [settings]
 * @returns {Promise<{ printed: string, halt: () => Promise<void> }>}
 */
async function launch(command, url, dataDir, awaitedOutput, settings = {}) {
  // Started away from the checkout and without the caller's settings, so that no real database or mail server is used.
  const child = spawn(process.execPath, [MAIN, command], {
    cwd: dataDir,
    env: { PATH: process.env['PATH'], PORT: url.port, PUBLIC_URL: url.origin, DATA_DIR: dataDir, ...settings },
  });
  const closed = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += String(chunk)));

  /** @returns {Promise<void>} */
  const halt = async () => {
    child.kill('SIGTERM');
    await closed;
  };

  const deadline = Date.now() + READY_WITHIN_MS;
  while (child.exitCode === null && child.signalCode === null && Date.now() < deadline) {
    const answer = await fetch(new URL('/readyz', url)).catch(() => undefined);
    const printed = awaitedOutput.exec(output)?.[0];
    if (answer?.ok && printed !== undefined) return { printed, halt };
    await sleep(200);
  }
  await halt();
  throw new Error(
    `The server did not start (${child.signalCode ?? `exit code ${child.exitCode}`}). It said:\n${output}`,
  );
}

/**
 * Starts the built server on a free port with an empty data folder.
 * @param {(url: string) => Promise<Record<string, string>>} [settingsFor]
 * @returns {Promise<Server>}
 */
export async function startServer(settingsFor) {
  const url = new URL(`http://127.0.0.1:${await getPort({ host: '127.0.0.1' })}`);
  const dataDir = await mkdtemp(path.join(tmpdir(), 'sprigbook-browser-'));
  /** @returns {Promise<void>} */
  const removeData = () => rm(dataDir, { recursive: true, force: true });

  const settings = await settingsFor?.(url.origin);
  let running = await launch('start', url, dataDir, /http\S+\/register\?inviteCode=[A-Z0-9-]{11}/, settings).catch(
    async (error) => {
      await removeData();
      throw error;
    },
  );
  return {
    url: url.origin,
    dataDir,
    firstInviteUrl: running.printed,
    restart: async () => {
      await running.halt();
      running = await launch('start', url, dataDir, /^/, settings);
    },
    stop: () => running.halt().then(removeData),
  };
}

/**
 * Starts a server of its own for a test in which days must pass.
 * @returns {Promise<{ url: string, inviteUrl: string, nextDay: () => Promise<unknown>, stop: () => Promise<void> }>}
 */
export async function startClockedServer() {
  const url = new URL(`http://127.0.0.1:${await getPort({ host: '127.0.0.1' })}`);
  const dataDir = await mkdtemp(path.join(tmpdir(), 'sprigbook-browser-'));
  const env = { PORT: url.port, PUBLIC_URL: url.origin, DATA_DIR: dataDir, LOG_LEVEL: 'error' };
  const child = fork(new URL('clocked-server.mjs', import.meta.url), { env, execArgv: [] });
  const exited = once(child, 'exit');
  const [inviteUrl] = await once(child, 'message');
  return {
    url: url.origin,
    inviteUrl,
    nextDay: () => {
      child.send(1);
      return once(child, 'message');
    },
    stop: async () => {
      child.disconnect();
      await exited;
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}

/**
 * Starts `sprigbook demo`, which makes and deletes a data folder of its own.
 * @returns {Promise<{ url: string, signIn: { email: string, password: string }, stop: () => Promise<void> }>}
 */
export async function startDemo() {
  const url = new URL(`http://127.0.0.1:${await getPort()}`);
  const { printed, halt } = await launch('demo', url, tmpdir(), /Email: \S+\s+Password: \S+/);
  const [, email = '', , password = ''] = printed.split(/\s+/);
  return { url: url.origin, signIn: { email, password }, stop: halt };
}
