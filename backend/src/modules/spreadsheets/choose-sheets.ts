import type { Encoding } from '../../contract/encodings';
import { IMPORT_LIMITS } from '../../contract/imports';
import { msg } from '../../contract/message';
import { invalid } from '../../platform/errors';
import type { ImportOptions } from '../imports/import.inputs';
import { unreadable } from '../imports/unreadable';
import type { IsGenus } from './columns';
import { joinSheets } from './join-sheets';
import { type Guess, guessLayout, type Layout, namesPlants, settleLayout } from './layout';
import { type Sheet, tooManyRows } from './reading/table';

export interface ChosenSheets {
  layout: Layout;
  sheetsRead: string[];
  encoding: Encoding | null;
}

interface Read extends Pick<ChosenSheets, 'encoding'> {
  name: string | null;
  guess: Guess;
}

/** No sheet can have this in its name. */
const ALL = '*';

/** A list is split at its commas on the way here, and so is a name that has one. */
const partsOf = (name: string | null): string[] => name?.split(',').flatMap((part) => part.trim() || []) ?? [];

function sheetsAskedFor(sheets: Sheet[], { sheet, sheets: listed }: ImportOptions): Sheet[] | undefined {
  const parts = listed?.flatMap(partsOf) ?? [];
  if (parts.includes(ALL) || (!sheet && parts.length === 0)) return undefined;
  const isListed = (name: string): boolean => `,${parts.join()},`.includes(`,${partsOf(name).join()},`);
  const found = sheets.filter(({ name }) => name !== null && (name === sheet || isListed(name)));
  const missing =
    sheet && !found.some(({ name }) => name === sheet)
      ? sheet
      : parts.find((part) => !found.some(({ name }) => partsOf(name).includes(part)));
  if (missing) throw invalid('sheet', msg('The file has no sheet called {sheet}', { sheet: missing }));
  return found;
}

/** The sheets asked for; or else the first that names plants; or else the first with anything on it. */
export async function chooseSheets(sheets: Sheet[], isGenus: IsGenus, options: ImportOptions): Promise<ChosenSheets> {
  const asked = sheetsAskedFor(sheets, options);
  const taken: Read[] = [];
  let fallback: Read | undefined;
  for (const sheet of asked ?? sheets) {
    const { rows, encoding = null } = await sheet.read();
    if (rows.length === 0) continue;
    const read = { name: sheet.name, encoding, guess: await guessLayout(rows, isGenus, options.hasHeader) };
    // What the gardener says of the header must not change which sheet is shown.
    if (asked || namesPlants(options.hasHeader == null ? read.guess : await guessLayout(rows, isGenus)))
      taken.push(read);
    else fallback ??= read;
    if (taken.reduce((sum, { guess }) => sum + guess.body.length, 0) > IMPORT_LIMITS.rows) throw tooManyRows();
    if (taken.length > 0 && !asked && !options.sheets?.includes(ALL)) break;
  }
  if (taken.length === 0 && fallback) taken.push(fallback);
  const [first, second] = taken;
  if (!first) throw unreadable(asked ? msg('That sheet is empty') : msg('The file is empty'));
  const guess = second ? await joinSheets(new Map(taken.map((read) => [read.name ?? '', read.guess]))) : first.guess;
  if (guess.body.length > IMPORT_LIMITS.rows) throw tooManyRows();
  return {
    layout: settleLayout(guess, options.columns ?? []),
    sheetsRead: taken.flatMap(({ name }) => name ?? []),
    encoding: first.encoding,
  };
}
