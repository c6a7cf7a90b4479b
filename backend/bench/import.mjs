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
 * Looks a QR code up every 20 ms, on time however long the last one takes, as visitors would.
 * @param {string} qrCodeId
 * @param {Promise<unknown>} until
 * @returns {Promise<{ p95: number, longest: number }>}
 */
async function lookUp(qrCodeId, until) {
  const timed = async () => {
    const asked = performance.now();
    const answer = await fetch(`${origin}/api/plants/public/${qrCodeId}`);
    if (!(await answer.json()).success) throw new Error(`A lookup was answered with ${answer.status}`);
    return performance.now() - asked;
  };
  const waits = [];
  const timer = setInterval(() => waits.push(timed()), 20);
  await until.finally(() => clearInterval(timer));
  const sorted = (await Promise.all(waits)).sort((a, b) => a - b);
  return { p95: sorted[Math.floor(sorted.length * 0.95)], longest: sorted.at(-1) };
}

/**
 * @param {number} rows
 * @param {string} token
 * @param {number} pid
 * @param {string} qrCodeId
 * @returns {Promise<Record<string, number>>}
 */
async function measure(rows, token, pid, qrCodeId) {
  const body = sheetOf(rows);
  const quiet = await lookUp(qrCodeId, sleep(5000));
  const start = performance.now();
  const importing = post('/imports', body, token);
  const busy = await lookUp(qrCodeId, importing);
  return {
    rows: (await importing).created,
    ms: Math.round(performance.now() - start),
    quietP95Ms: Number(quiet.p95.toFixed(1)),
    p95Ratio: Number((busy.p95 / quiet.p95).toFixed(1)),
    longestWaitMs: Math.round(busy.longest),
    peakMb: Math.round(Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024),
  };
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
  const { qrCodeId } = await post('/plants', '{"displayName": "Fern"}', sessionToken);
  await lookUp(qrCodeId, sleep(5000));
  const results = [];
  for (const rows of [10_000, 100_000]) results.push(await measure(rows, sessionToken, server.pid, qrCodeId));
  console.table(results);
  console.log(`100,000 rows cost ${(results[1].ms / results[0].ms).toFixed(1)} times 10,000. The aim is at most 12.`);
  console.log('p95Ratio is QR lookups during the import against those before it. The aim is at most 5.');
} finally {
  server.kill();
  await ended;
  rmSync(DATA_DIR, { recursive: true, force: true });
}
