import { open } from 'node:fs/promises';
import path from 'node:path';
import type { Command } from 'commander';
import { describeArrivals } from '../contract/imports';
import type { Report } from '../modules/imports/report';
import { SetupError } from '../platform/errors';
import { english } from '../platform/language';
import { figure, type Host } from './host';
import { requireUser } from './require-user';

interface Flags {
  user: string;
  dryRun?: boolean;
  columns?: string;
  sheets?: string;
  header?: boolean;
}

function describe({ columns, problems, arrivals, created, updated, unchanged }: Report, dryRun = false): string[] {
  return [
    ...columns.map(({ heading, field }) => `${heading} → ${field}`),
    ...problems.map(({ row, column, message }) =>
      [row && `Row ${row}`, column, english(message)].filter(Boolean).join(': '),
    ),
    ...(arrivals ? [english(describeArrivals(arrivals))] : []),
    `${dryRun ? 'Dry run, nothing changed: ' : ''}${figure(created)} created, ${figure(updated)} updated, ${figure(unchanged)} unchanged.`,
  ];
}

export function addImportCommand(program: Command, host: Host): void {
  program
    .command('import')
    .description("add plants to a user's collection")
    .argument('<file>', 'a CSV, TSV or xlsx spreadsheet, a collection.zip, or a backup from HortusFox or Ghini')
    .requiredOption('--user <email>', 'whose collection it goes into')
    .option('--dry-run', 'report what would happen, and change nothing')
    .option('--date-order <order>', 'dmy or mdy, for dates such as 03/04/2024')
    .option('--decimal-mark <mark>', 'point or comma, for quantities such as 1.500')
    .option('--encoding <name>', 'what a text file was saved in, such as windows-1250')
    .option('--columns <fields>', 'the field of each column in order, such as extra,displayName')
    .option('--again <choice>', 'update or add, for a sheet that was imported before')
    .option('--header', 'the file has a row of headings')
    .option('--no-header', 'it has none')
    .option('--sheet <name>', 'the sheet of a workbook')
    .option('--sheets <names>', 'several sheets, such as Beds,Pots, or * for all that name plants')
    .action((file: string, flags: Flags) =>
      host.withDatabase(async (ctx) => {
        const { viewerOf } = await import('../modules/accounts/viewer.js');
        const { importFile } = await import('../modules/archive/import.service.js');
        const viewer = await viewerOf(ctx, (await requireUser(ctx, flags.user)).id);
        if (!viewer) throw new SetupError(`The account ${flags.user} is disabled.`);
        const handle = await open(path.resolve(host.cwd, file)).catch(() => undefined);
        try {
          if (!handle || (await handle.stat()).isDirectory()) throw new SetupError(`Cannot open the file ${file}.`);
          const options = {
            ...flags,
            fileName: path.basename(file),
            columns: flags.columns?.split(','),
            sheets: flags.sheets?.split(','),
            hasHeader: flags.header,
          };
          const report = await importFile(
            { ...ctx, viewer, action: 'sprigbook import' },
            () => handle.createReadStream(),
            options,
          );
          for (const line of describe(report, flags.dryRun)) host.say(line);
        } finally {
          await handle?.close();
        }
      }),
    );
}
