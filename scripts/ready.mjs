// Installs and builds whatever is out of date, and nothing else. It uses only Node's own modules, since it runs first.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const SHARED_INPUTS = ['package-lock.json', 'tsconfig.base.json'];
const INPUTS = {
  backend: ['backend/src', 'backend/tsconfig.json'],
  frontend: [
    'frontend/src',
    'frontend/public',
    'frontend/index.html',
    ...readdirSync(path.join(ROOT, 'frontend')).flatMap((name) =>
      name.endsWith('.config.ts') ? `frontend/${name}` : [],
    ),
    'backend/src/contract',
    'lingui.config.mjs',
    'locales',
  ],
};

/**
 * Runs npm in the checkout, with its output on standard error, and exits if it fails.
 * @param {string[]} args
 * @param {Record<string, string>} [settings]
 * @returns {void}
 */
function npm(args, settings = {}) {
  // `npm install -g git+…` leaks its global mode into this clone.
  const env = { ...process.env, ...settings, npm_config_global: 'false', npm_config_location: 'project' };
  const { status } = spawnSync('npm', args, {
    cwd: ROOT,
    env,
    stdio: ['ignore', 2, 2],
    shell: process.platform === 'win32',
  });
  if (status !== 0) {
    console.error(`"npm ${args.join(' ')}" failed.`);
    process.exit(status ?? 1);
  }
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean, devOptional?: boolean }>}
 */
function packagesIn(lockFile) {
  const file = path.join(ROOT, lockFile);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

/** @returns {void} */
export function ensureInstalled() {
  // What the packages need is a Node that can require an ES module.
  if (!process.features.require_module) {
    const { engines } = JSON.parse(readFileSync(path.join(ROOT, 'package.json'), 'utf8'));
    console.error(`Sprigbook needs Node ${engines.node}. This is ${process.version}.`);
    process.exit(1);
  }
  const installed = packagesIn('node_modules/.package-lock.json');
  const isCurrent = Object.entries(packagesIn('package-lock.json')).every(
    ([name, { version, optional, devOptional }]) =>
      !name.includes('node_modules/') ||
      optional ||
      devOptional ||
      (name in installed && installed[name]?.version === version),
  );
  if (isCurrent) return;
  console.error('Installing packages…');
  // Every native package here ships ready-built, so no install script is needed.
  npm([
    'ci',
    '--include=dev',
    '--include=optional',
    '--ignore-scripts',
    '--no-audit',
    '--loglevel=error',
    '--dry-run=false',
  ]);
}

/**
 * @param {string[]} inputs Files and folders.
 * @returns {string}
 */
function fingerprintOf(inputs) {
  const hash = createHash('sha256');
  for (const input of inputs.map((each) => path.join(ROOT, each))) {
    const names = statSync(input).isDirectory()
      ? readdirSync(input, { recursive: true, encoding: 'utf8' }).sort()
      : [''];
    for (const name of names) {
      const file = path.join(input, name);
      if (statSync(file).isFile() && !name.endsWith('.test.ts')) hash.update(name).update(readFileSync(file));
    }
  }
  return hash.digest('hex');
}

/**
 * tsc builds on its last output, but leaves behind what it made from a file that has since gone. Vite empties its own.
 * @returns {void}
 */
function dropOutputWithoutSource() {
  const output = path.join(ROOT, 'backend/dist');
  if (!existsSync(output)) return;
  for (const name of readdirSync(output, { recursive: true, encoding: 'utf8' })) {
    const source = name.replace(/\.js(?:\.map)?$/, '.ts');
    if (source !== name && !existsSync(path.join(ROOT, 'backend/src', source))) rmSync(path.join(output, name));
  }
}

/**
 * @param {...keyof typeof INPUTS} parts
 * @returns {void}
 */
export function ensureBuilt(...parts) {
  ensureInstalled();
  for (const part of parts) {
    const output = path.join(ROOT, part, 'dist');
    const stamp = path.join(output, '.built-from');
    const fingerprint = fingerprintOf([...SHARED_INPUTS, ...INPUTS[part]]);
    if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) continue;
    console.error(`Building the ${part}…`);
    rmSync(stamp, { force: true });
    if (part === 'backend') dropOutputWithoutSource();
    npm(['run', 'build', '--silent', '--workspace', part], { NODE_ENV: 'production' });
    writeFileSync(stamp, fingerprint);
  }
}
