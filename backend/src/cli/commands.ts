import path from 'node:path';
import type { Command } from 'commander';
import { SetupError } from '../platform/errors';
import { addBackupCommands } from './backup-commands';
import { addDoctorCommand } from './doctor-command';
import { addFilesCommand } from './files-command';
import { figure, type Host } from './host';
import { addImportCommand } from './import-command';
import { requireUser } from './require-user';

/**
 * The commands that work on the data. Each also works beside a running server. They load the modules only as they run,
 * so a process that merely hands one over stays small.
 */
export function addDataCommands(program: Command, host: Host): void {
  program
    .command('invite')
    .description('print a sign-up link that works once, for 7 days')
    .option('--admin', 'whoever uses it is an administrator')
    .action(({ admin }: { admin?: boolean }) =>
      host.withDatabase(async (ctx) => {
        const { inviteUrl, issueInvite } = await import('../modules/accounts/invite.service.js');
        host.say(inviteUrl(ctx, await issueInvite(ctx, { makesAdmin: admin })));
      }),
    );

  program
    .command('reset-password')
    .description('print a link that sets a new password; it works once, for an hour')
    .argument('<email>', 'the address of the account')
    .action((email: string) =>
      host.withDatabase(async (ctx) => {
        if (!ctx.config.allowsPasswords)
          throw new SetupError('Passwords are turned off. Use "sprigbook sign-in-link".');
        const { issueResetLink } = await import('../modules/accounts/password-reset.service.js');
        host.say((await issueResetLink(ctx, await requireUser(ctx, email))).url);
      }),
    );

  program
    .command('sign-in-link')
    .description('print a link that signs in, with no password or provider; it works once, for an hour')
    .argument('<email>', 'the address of the account')
    .option('--admin', 'also make the account an administrator, and enable it')
    .action((email: string, { admin }: { admin?: boolean }) =>
      host.withDatabase(async (ctx) => {
        const { issueSignInLink } = await import('../modules/sign-on/sign-in-link.service.js');
        host.say(await issueSignInLink(ctx, await requireUser(ctx, email), { makesAdmin: admin }));
      }),
    );

  addDoctorCommand(program, host);
  addImportCommand(program, host);
  addBackupCommands(program, host);
  addFilesCommand(program, host);

  program
    .command('catalogue')
    .description('keep the plant catalogue')
    .command('import')
    .description('add the vascular plants of a checklist')
    .argument('<file>', 'USDA PLANTS or Darwin Core headings, gzipped or not')
    .action((file: string) =>
      host.withDatabase(async (ctx) => {
        const { importChecklist } = await import('../modules/taxonomy/checklist-import.js');
        const { added, alreadyKnown, skipped } = await importChecklist(
          ctx,
          path.resolve(host.cwd, file),
          (done, total) => host.say(`${figure(done)} of ${figure(total)}…`),
        );
        host.say(
          `Added ${figure(added)} ${added === 1 ? 'plant' : 'plants'}; ${figure(alreadyKnown)} were already known.`,
        );
        for (const [reason, count] of skipped) host.say(`Left out ${figure(count)}: ${reason}.`);
      }),
    );
}
