import { createReadStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { parse } from 'csv-parse';
import { messageOf, SetupError } from '../../platform/errors';

/** One row of a checklist, whichever layout it came in. A column that the file lacks is empty. */
export type ChecklistRow = Record<keyof typeof HEADINGS, string>;

/** USDA PLANTS and Darwin Core headings, in lower case without spaces or punctuation. */
const HEADINGS = {
  name: ['scientificname', 'scientificnamewithauthor', 'scientificnamewithauthors', 'canonicalname'],
  commonName: ['commonname', 'nationalcommonname', 'vernacularname'],
  family: ['family'],
  group: ['groupname', 'group', 'category', 'phylum', 'division'],
  kingdom: ['kingdom'],
  duration: ['duration'],
  habit: ['growthhabit'],
  id: ['symbol', 'acceptedsymbol', 'taxonid'],
  synonymId: ['synonymsymbol'],
  status: ['taxonomicstatus'],
  acceptedId: ['acceptednameusageid'],
  rank: ['rank', 'taxonrank'],
};

async function contentOf(file: string): Promise<Readable> {
  const handle = await open(file);
  const { buffer } = await handle.read(Buffer.alloc(2), 0, 2, 0).finally(() => handle.close());
  const bytes = createReadStream(file);
  // A failure reaches the reader through the last stream, so the callback has nothing to add.
  return buffer[0] === 0x1f && buffer[1] === 0x8b ? pipeline(bytes, createGunzip(), () => undefined) : bytes;
}

async function firstBytesOf(file: string): Promise<Buffer> {
  for await (const chunk of await contentOf(file)) return chunk as Buffer;
  return Buffer.alloc(0);
}

/** Streams the rows of a comma-, semicolon- or tab-separated checklist, gzipped or not. */
export async function* readChecklist(file: string): AsyncGenerator<ChecklistRow> {
  try {
    const start = await firstBytesOf(file);
    const encoding = start[0] === 0xff && start[1] === 0xfe ? 'utf16le' : 'utf8';
    const heading = start.toString(encoding).split(/[\r\n]/, 1)[0] ?? '';
    const delimiter = ['\t', ',', ';', '|'].find((each) => heading.includes(each)) ?? ',';
    const columns = columnsIn(heading.split(delimiter));
    // Tab-separated Darwin Core does not quote, and its names may hold a stray quotation mark.
    const quote = delimiter === '\t' && !heading.includes('"') ? false : '"';
    const parser = parse({
      delimiter,
      quote,
      // Left to itself, the parser takes the first line's ending for all, and runs other rows together.
      record_delimiter: ['\r\n', '\n', '\r'],
      bom: true,
      from_line: 2,
      relax_quotes: true,
      relax_column_count: true,
      skip_empty_lines: true,
    });

    for await (const cells of pipeline(await contentOf(file), parser, () => undefined) as AsyncIterable<string[]>) {
      yield Object.fromEntries(columns.map(([field, index]) => [field, cells[index]?.trim() ?? ''])) as ChecklistRow;
    }
  } catch (error) {
    throw error instanceof SetupError ? error : new SetupError(`Cannot read ${file}: ${messageOf(error)}`);
  }
}

function columnsIn(headings: string[]): Array<[string, number]> {
  const plain = headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/^.*[:/]/, '')
      .replace(/[^a-z]/g, ''),
  );
  const indexOf = (names: string[]): number =>
    names.map((name) => plain.indexOf(name)).find((index) => index >= 0) ?? -1;
  if (indexOf(HEADINGS.name) < 0) {
    throw new SetupError(
      'The first line has no "scientific_name" (USDA PLANTS) or "scientificName" (Darwin Core) heading',
    );
  }
  return Object.entries(HEADINGS).map(([field, names]) => [field, indexOf(names)]);
}
