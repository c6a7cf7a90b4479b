#!/usr/bin/env node
import './cli/check-node';
import 'reflect-metadata';
import { Command } from 'commander';
import { addDataCommands } from './cli/commands';
import { localHost } from './cli/local-host';
import { saveMemory } from './cli/save-memory';
import { readConfig } from './platform/config';
import { readEnvFile } from './platform/env-file';
import { AppError, messageOf, SetupError } from './platform/errors';
import { VERSION } from './platform/package-info';
import { readSecretFiles } from './platform/secret-files';

async function main(argv: string[]): Promise<void> {
  Object.assign(process.env, { ...readEnvFile('.env'), ...process.env });
  Object.assign(process.env, readSecretFiles(process.env));
  await saveMemory({ isEmbedded: !process.env.DATABASE_URL });

  const program = new Command('sprigbook')
    .description('A self-hosted plant-collection tracker. Settings come from the environment or a .env file.')
    .version(VERSION, '--version');
  program
    .command('start')
    .description('serve the web app and the API (the default)')
    .action(async () => {
      const config = readConfig(process.env);
      const { inviteFirstAdmin, serve } = await import('./cli/serve.js');
      await serve(config, inviteFirstAdmin);
    });
  program
    .command('demo')
    .description('serve a throwaway garden, for a first look')
    .action(async () => (await import('./cli/demo.js')).demo());
  addDataCommands(program, localHost(argv));
  await program.parseAsync(argv.length > 0 ? argv : ['start'], { from: 'user' });
}

function describe(error: unknown): string {
  if (error instanceof AppError && error.cause) return `${error.message}: ${messageOf(error.cause)}`;
  if (error instanceof SetupError || error instanceof AppError) return error.message;
  return (error instanceof Error ? error.stack : undefined) ?? messageOf(error);
}

main(process.argv.slice(2)).catch((error: unknown) => {
  process.stderr.write(`${describe(error)}\n`, () => process.exit(1));
});
