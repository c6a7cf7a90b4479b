import { Readable } from 'node:stream';
import { importFile } from '../modules/archive/import.service';
import type { AccountContext } from '../platform/context';

/** Its slips give Imports a report, and Tidy names its questions. */
const OLD_LIST = `Name,Source,Planted
Sweet pea 'Cupani',Plant swap,2024-03-16
Ficus benjamena,Plant swap,
Hoya upstairs,Plant swaps,last spring`;

export async function addImport(ctx: AccountContext): Promise<void> {
  await importFile(ctx, () => Readable.from([Buffer.from(OLD_LIST)]), { fileName: 'old-list.csv' });
}
