import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from './storage';

const MAIN = path.join(__dirname, '../../dist/main.js');
const running = new Set<ReturnType<typeof spawn>>();

afterAll(() => running.forEach((child) => child.kill('SIGKILL')));

export function launch(args: string[], settings: Record<string, string>, cwd = tmpdir()) {
  const child = spawn(process.execPath, [MAIN, ...args], {
    cwd,
    env: { PATH: process.env.PATH, AWS_EC2_METADATA_DISABLED: 'true', ...settings },
  });
  running.add(child);
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (chunk) => (output.stdout += chunk));
  child.stderr.on('data', (chunk) => (output.stderr += chunk));
  const ended = once(child, 'close').then(([status]) => {
    running.delete(child);
    return { status, ...output };
  });
  return { child, output, ended };
}

/** Runs the built `sprigbook` command to its end. */
export function sprigbook(args: string[], settings: Record<string, string> = {}, cwd?: string) {
  return launch(args, settings, cwd).ended;
}

/** Starts the built server as a process of its own, and waits until it is ready. */
export async function spawnServer(settings: Record<string, string>, args: string[] = []) {
  const PORT = settings.PORT ?? String(await freePort());
  const origin = `http://127.0.0.1:${PORT}`;
  const { child, output, ended } = launch(args, { PORT, ...settings });
  while (!(await fetch(`${origin}/readyz`).catch(() => undefined))?.ok || !output.stdout.includes('is running')) {
    if (child.exitCode !== null) throw new Error(`The server did not start: ${output.stderr}`);
    await sleep(100);
  }
  return {
    origin,
    output,
    ended,
    inviteCode: /inviteCode=(\S+)/.exec(output.stdout)?.[1] ?? '',
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}
