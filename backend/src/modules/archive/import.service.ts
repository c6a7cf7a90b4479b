import path from 'node:path';
import type { Readable } from 'node:stream';
import pLimit from 'p-limit';
import { IMPORT_LIMITS } from '../../contract/imports';
import { msg } from '../../contract/message';
import type { CollectionContext } from '../../platform/context';
import { operation } from '../../platform/operation';
import { withScratchFolder } from '../../platform/scratch';
import { folderWith, openZip } from '../../platform/zip';
import { ImportOptions } from '../imports/import.inputs';
import type { Report } from '../imports/report';
import { unreadable } from '../imports/unreadable';
import { findBackup } from '../moving-in/find-backup';
import { moveIn } from '../moving-in/move-in';
import { importSheet } from '../spreadsheets/import-sheet';
import { textSheet } from '../spreadsheets/reading/delimited';
import { sheetsOf } from '../spreadsheets/reading/xlsx';
import { MANIFEST } from './format';
import { importArchive } from './import-archive';
import { receive, spreadsheetTooLarge } from './receive';

/** A file's rows are held in memory, so only so many files are open at once. */
const inTurn = pLimit(2);

/** So that a server which takes larger zips also takes the photos that fill them. */
const FILES_A_MEGABYTE = 39;

async function importZip(ctx: CollectionContext, file: string, size: number, options: ImportOptions): Promise<Report> {
  const mostFiles = Math.max(IMPORT_LIMITS.zipEntries, ctx.config.maxImportMb * FILES_A_MEGABYTE);
  const zip = folderWith(MANIFEST, await openZip(file, mostFiles));
  try {
    if (zip.sizes.has(MANIFEST)) return await importArchive(ctx, zip, options);
    if (zip.sizes.has('content.xml')) {
      throw unreadable(
        msg('This is an OpenDocument file. In LibreOffice, use File → Save As to save it as .xlsx, and try again'),
      );
    }
    if (!zip.sizes.has('xl/workbook.xml')) {
      const backup = findBackup(zip);
      if (backup) return await moveIn(ctx, backup, options);
      throw unreadable(
        msg(
          'This is not an .xlsx workbook, a Sprigbook collection, or a backup from HortusFox or Ghini. Save a spreadsheet as .xlsx or CSV; open a server backup with `sprigbook restore`',
        ),
      );
    }
    if (size > IMPORT_LIMITS.bytes) throw spreadsheetTooLarge();
    return await importSheet(ctx, await sheetsOf(zip), options);
  } finally {
    zip.close();
  }
}

/** Imports a spreadsheet, a collection zip or another program's backup, told apart by their bytes. `given` is an `ImportOptions`. */
export const importFile = operation(
  {
    access: 'EDITOR',
    writes: 'manual',
    input: ImportOptions,
    failure: msg('Failed to import the file. Nothing was changed'),
  },
  (ctx, open: () => Readable, options: ImportOptions): Promise<Report> => {
    return withScratchFolder(ctx, async (folder) => {
      const file = path.join(folder, 'upload');
      const { size, zipped } = await receive(open(), file, ctx.config.maxImportMb);
      await ctx.keyedWrite?.addUpload(file);
      return inTurn(() =>
        zipped ? importZip(ctx, file, size, options) : importSheet(ctx, [textSheet(file, options.encoding)], options),
      );
    });
  },
);
