// Imports 1,000 rows to warm up, then 10,000, then 100,000. Memory is read from /proc, so it needs Linux.
// With DATABASE_URL set it uses that PostgreSQL database, which must be empty.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const PORT = process.env.PORT ?? '4170';
const origin = `http://127.0.0.1:${PORT}`;
const NAMES = ['Acer palmatum', 'Salvia officinalis', 'Monstera deliciosa', 'Hosta sieboldiana'];

/**
 * @param {number} count
 * @returns {string}
 */
const sheetOf = (count) =>
  ['Name,Botanical name,Planted,Location,Source,Soil']
    .concat(
      Array.from(
        { length: count },
        (_, at) =>
          `Plant ${at} of ${count},${NAMES[at % 4]} 'No ${at % 500}',2024-03-23,Bed ${at % 40},Nursery ${at % 25},loam`,
      ),
    )
    .join('\n');

/**
 * @param {string} route
 * @param {string} body
 * @param {string} [token]
 * @returns {Promise<Record<string, string>>}
 */
async function post(route, body, token) {
  const answer = await (
    await fetch(`${origin}/api${route}`, {
      method: 'POST',
      body,
      headers: token && { authorization: `Bearer ${token}` },
    })
  ).json();
  if (!answer.success) throw new Error(answer.error);
  return answer.data;
}

/**
 * @param {number} rows
 * @param {string} token
 * @param {number} pid
 * @returns {Promise<{ rows: number, ms: number, longestWaitMs: number, peakMb: number }>}
 */
async function measure(rows, token, pid) {
  const body = sheetOf(rows);
  const start = performance.now();
  let [running, longestWaitMs] = [true, 0];
  const importing = post('/imports', body, token).finally(() => (running = false));
  while (running) {
    const asked = performance.now();
    await (await fetch(`${origin}/readyz`)).text();
    longestWaitMs = Math.max(longestWaitMs, Math.round(performance.now() - asked));
    await sleep(100);
  }
  const peakMb = Math.round(Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024);
  return { rows: (await importing).created, ms: Math.round(performance.now() - start), longestWaitMs, peakMb };
}

const DATA_DIR = mkdtempSync(path.join(tmpdir(), 'sprigbook-bench-'));
const server = spawn(process.execPath, [path.join(import.meta.dirname, '../dist/main.js')], {
  env: { ...process.env, PORT, DATA_DIR, LOG_LEVEL: 'warn' },
  stdio: ['ignore', 'pipe', 'inherit'],
});
const ended = once(server, 'close');
try {
  let output = '';
  server.stdout.on('data', (chunk) => (output += chunk));
  while (!output.includes('inviteCode=')) {
    if (server.exitCode !== null || process.uptime() > 120)
      throw new Error('The server gave no first invite. Is the database empty?');
    await sleep(200);
  }
  const account = {
    username: 'bench',
    email: 'bench@example.org',
    password: 'correct horse battery',
    inviteCode: /inviteCode=(\S+)/.exec(output)[1],
  };
  const { sessionToken } = await post('/auth/register', JSON.stringify(account));
  await post('/imports', sheetOf(1000), sessionToken);
  const results = [await measure(10_000, sessionToken, server.pid), await measure(100_000, sessionToken, server.pid)];
  console.table(results);
  console.log(`100,000 rows cost ${(results[1].ms / results[0].ms).toFixed(1)} times 10,000. The aim is at most 12.`);
} finally {
  server.kill();
  await ended;
  rmSync(DATA_DIR, { recursive: true, force: true });
}
