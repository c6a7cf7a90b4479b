// Usage: npm run check [-- COMMIT]. Lints, type-checks and tests what differs from the commit, which is HEAD unless given.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { ensureInstalled, ROOT } from './ready.mjs';

process.chdir(ROOT);
ensureInstalled();

/** @type {(...args: string[]) => string[]} */
const git = (...args) => execFileSync('git', args, { encoding: 'utf8' }).split('\n').filter(Boolean);

const touched = [
  ...git('diff', '--name-only', process.argv[2] ?? 'HEAD'),
  ...git('ls-files', '--others', '--exclude-standard'),
];
const changed = touched.filter((file) => existsSync(file));

/** @type {(pattern: RegExp) => boolean} */
const touches = (pattern) => touched.some((file) => pattern.test(file));

const changesShape = touches(
  /\.(entity|module|archive|inputs|resolver|routes)\.ts$|\/migrations\/|\/plant-fields\.ts$/,
);

/** These fail when a new table, column or operation has been left out of something. */
const GUARDS = ['changes', 'archive', 'access'].map((name) => `backend/test/${name}.test.ts`);

/**
 * Every server test goes through HTTP, so imports cannot tell which are related. These are the tests that changed, those
 * beside a changed file, and those whose file name or `describe` begins with the name of a changed module.
 * @returns {string[]}
 */
function relatedServerTests() {
  const subjects = touched.flatMap((file) => /^backend\/src\/modules\/([a-z]+?)s?[-/]/.exec(file)?.[1] ?? []);
  const all = git(
    'ls-files',
    '--cached',
    '--others',
    '--exclude-standard',
    'backend/src/*.test.ts',
    'backend/test/*.test.ts',
  );
  return all.filter(
    (test) =>
      existsSync(test) &&
      !/\/(print|cluster)\//.test(test) &&
      (changed.includes(test) ||
        changed.includes(test.replace('.test.ts', '.ts')) ||
        (GUARDS.includes(test) && changesShape) ||
        subjects.some(
          (name) => path.basename(test).startsWith(name) || readFileSync(test, 'utf8').includes(`\ndescribe('${name}`),
        )),
  );
}

/**
 * Runs commands one after another until one fails, and prints that one's output.
 * @param {Array<[string, string[] | false]>} steps A name, and the arguments for npm unless there is nothing to do.
 * @returns {Promise<void>}
 */
async function runInTurn(steps) {
  for (const [name, args] of steps) {
    if (!args) continue;
    const child = spawn('npm', ['--silent', ...args], { shell: process.platform === 'win32' });
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
    const [status] = await once(child, 'close');
    console.log(status === 0 ? `ok      ${name}` : `FAILED  ${name}\n${output}`);
    if (status !== 0) return void (process.exitCode = 1);
  }
}

/** @type {(...args: string[]) => string[]} */
const npx = (...args) => ['exec', '--', ...args];

const code = changed.filter((file) => /\.([cm]?js|tsx?)$/.test(file));
const tests = relatedServerTests();
const client = changed.filter((file) => /^(frontend\/src|backend\/src\/contract)\//.test(file));

await Promise.all([
  runInTurn([
    ['server types', touches(/^backend\/src\//) && npx('tsc', '-p', 'backend')],
    // First, since every other test fails while the tables and the entities differ.
    ['tables and schema', changesShape && ['test', '--', 'test/drift']],
    [
      `server tests: ${tests.map((test) => path.basename(test, '.test.ts')).join(', ')}`,
      tests.length > 0 && ['test', '--', ...tests],
    ],
    ['web app types', touches(/^(frontend\/src|backend\/src\/contract)\//) && npx('tsc', '-p', 'frontend')],
    [
      'web app tests',
      client.length > 0 && [
        'exec',
        '-w',
        'frontend',
        '--',
        'vitest',
        'related',
        '--run',
        ...client.map((file) => path.resolve(file)),
      ],
    ],
  ]),
  runInTurn([
    ['locales/en.po rewritten', touches(/\/src\//) && ['run', 'extract']],
    ['format', changed.length > 0 && npx('prettier', '--check', '--ignore-unknown', ...changed)],
    ['lint', code.length > 0 && npx('eslint', '--no-warn-ignored', ...code)],
    [
      'browser test types',
      touches(/^frontend\/(e2e\/|bench\/|[\w-]+\.config\.ts)/) && npx('tsc', '-p', 'frontend/e2e'),
    ],
    ['script types', touches(/^scripts\/|\.config\.mjs$/) && npx('tsc', '-p', 'scripts')],
  ]),
]);
