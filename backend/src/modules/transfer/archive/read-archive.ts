import { type Static, type TSchema, Type } from '@sinclair/typebox';
import { Value } from '@sinclair/typebox/value';
import { IMPORT_LIMITS } from '../../../contract/imports';
import { messageOf } from '../../../platform/errors';
import { paced } from '../../../platform/give-way';
import type { OpenZip } from '../../../platform/zip';
import { readPace } from '../../care/schedule.service';
import { isFilled, unpacksTooLarge, unreadable } from '../reading/table';
import { type Contents, FORMAT, FORMAT_VERSION, MANIFEST, PARTS } from './format';

/** A plant with every field at its limit is half of this. */
const LONGEST_RECORD = 2 ** 24;
/** Parsing makes an object of each bracket, so a line is refused for those before it is parsed. */
const MOST_BRACKETS = 100_000;

/** The lines of a part as they are unpacked, a few at a time. The manifest is one record, however it is laid out. */
async function* linesOf(zip: OpenZip, file: string): AsyncGenerator<string[]> {
  const chunks: AsyncIterable<string> = (await zip.open(file)).setEncoding('utf8');
  let [open, brackets] = ['', 0];
  for await (const chunk of chunks) {
    const [first = '', ...rest] = file === MANIFEST ? [chunk] : chunk.split('\n');
    open += first;
    brackets += first.split(/[{[]/).length - 1;
    if (open.length > LONGEST_RECORD || brackets > MOST_BRACKETS) throw new Error('it is too long');
    if (rest.length === 0) continue;
    const lines = [open, ...rest];
    [open, brackets] = [lines.pop() ?? '', 0];
    yield lines.filter(isFilled);
  }
  if (isFilled(open)) yield [open];
}

/** `check` throws for a record whose fields do not go together. */
async function readLines<T extends TSchema>(
  zip: OpenZip,
  file: string,
  schema: T,
  check?: (record: Static<T>) => unknown,
): Promise<Array<Static<T>>> {
  const records: Array<Static<T>> = [];
  const ids = new Set<unknown>();
  function take(line: string): void {
    const record = Value.Clean(schema, JSON.parse(line));
    if (!Value.Check(schema, record)) {
      throw new Error(`${Value.Errors(schema, record).First()?.path.slice(1)} is not valid`);
    }
    check?.(record);
    const id: unknown = Reflect.get(Object(record), 'id') ?? Reflect.get(Object(record), 'plantId');
    if (ids.has(id)) throw new Error('its id is used twice');
    ids.add(id);
    records.push(record);
  }
  try {
    for await (const lines of linesOf(zip, file)) await paced(lines, take);
  } catch (error) {
    throw unreadable(`The collection is damaged at ${file}, record ${records.length + 1}: ${messageOf(error)}`);
  }
  return records;
}

/** Every record of the zip, checked by the rules that the forms follow. */
export async function readArchive(zip: OpenZip): Promise<Contents> {
  const size = [...zip.sizes].reduce((sum, [name, each]) => sum + (/\.jsonl?$/.test(name) ? each : 0), 0);
  if (size > IMPORT_LIMITS.unpackedBytes) throw unpacksTooLarge();
  const [manifest] = await readLines(
    zip,
    MANIFEST,
    Type.Object({ format: Type.Literal(FORMAT), version: Type.Integer({ minimum: 1 }) }),
  );
  if (manifest && manifest.version > FORMAT_VERSION) {
    throw unreadable(
      `This collection was exported by a newer Sprigbook (format ${manifest.version}; this one reads up to ${FORMAT_VERSION}). Upgrade this server first`,
    );
  }
  return {
    varieties: await readLines(zip, 'varieties.jsonl', PARTS.varieties),
    sources: await readLines(zip, 'sources.jsonl', PARTS.sources),
    locations: await readLines(zip, 'locations.jsonl', PARTS.locations),
    plants: await readLines(zip, 'plants.jsonl', PARTS.plants),
    codes: await readLines(zip, 'codes.jsonl', PARTS.codes),
    schedules: await readLines(zip, 'schedules.jsonl', PARTS.schedules, readPace),
    journal: await readLines(zip, 'journal.jsonl', PARTS.journal),
    sowings: await readLines(zip, 'sowings.jsonl', PARTS.sowings),
    photos: await readLines(zip, 'photos.jsonl', PARTS.photos),
    descent: await readLines(zip, 'descent.jsonl', PARTS.descent),
  };
}
