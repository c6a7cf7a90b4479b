import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { finished } from 'node:stream/promises';
import { type Static, type TSchema, Type } from '@sinclair/typebox';
import { Value } from '@sinclair/typebox/value';
import { IMPORT_LIMITS } from '../../contract/imports';
import { type Message, msg } from '../../contract/message';
import { complaintAbout } from '../../platform/archive/fields';
import type { ArchivePart, RecordOf } from '../../platform/archive/part';
import type { Context } from '../../platform/context';
import { AppError, causeOf, Flaw } from '../../platform/errors';
import { paced } from '../../platform/give-way';
import { batchesOfLines, linesOf } from '../../platform/lines';
import type { OpenZip } from '../../platform/zip';
import { attachmentsPart } from '../attachments/attachment.archive';
import { codesPart } from '../codes/qr-code.archive';
import { fieldsPart } from '../fields/field.archive';
import { unreadable } from '../imports/unreadable';
import { locationsPart } from '../locations/location.archive';
import { inboxPart, photosPart } from '../photos/photo.archive';
import { plantsPart } from '../plants/plant.archive';
import { sourcesPart } from '../sources/source.archive';
import { varietiesPart } from '../taxonomy/variety.archive';
import { FIRST_PARTS, FORMAT, FORMAT_VERSION, MANIFEST, partEntry } from './format';

/** A plant with every field at its limit, in characters that each take six to write, is just under this. */
const LONGEST_RECORD = 40_000_000;
/** Parsing makes an object of each bracket, so a line is refused for those before it is parsed. */
const MOST_BRACKETS = 100_000;

/** These are held in memory. The other parts are read once to check them, and again as they are written. */
const HELD: ArchivePart[] = [
  varietiesPart,
  sourcesPart,
  locationsPart,
  fieldsPart,
  codesPart,
  photosPart,
  inboxPart,
  attachmentsPart,
];

export interface Archive {
  varieties: Array<RecordOf<typeof varietiesPart>>;
  sources: Array<RecordOf<typeof sourcesPart>>;
  locations: Array<RecordOf<typeof locationsPart>>;
  fields: Array<RecordOf<typeof fieldsPart>>;
  codes: Array<RecordOf<typeof codesPart>>;
  photos: Array<RecordOf<typeof photosPart>>;
  inbox: Array<RecordOf<typeof inboxPart>>;
  attachments: Array<RecordOf<typeof attachmentsPart>>;
  plants: Array<Pick<RecordOf<typeof plantsPart>, 'id' | 'parentId' | 'plantVarietyId' | 'number' | 'displayName'>>;
  /** The parts that are written as they stand, with nothing to match or plan. */
  plainParts: ArchivePart[];
  read<Part extends ArchivePart>(part: Part): AsyncIterable<Array<RecordOf<Part>>>;
}

function hasTooManyBrackets(line: string): boolean {
  if (line.length <= MOST_BRACKETS) return false;
  let [brackets, isInText] = [0, false];
  for (let at = 0; at < line.length && brackets <= MOST_BRACKETS; at++) {
    const sign = line[at];
    if (sign === '\\') at++;
    else if (sign === '"') isInText = !isInText;
    else if (!isInText && (sign === '{' || sign === '[')) brackets++;
  }
  return brackets > MOST_BRACKETS;
}

function parseRecord<T extends TSchema>(schema: T, line: string): Static<T> {
  if (hasTooManyBrackets(line)) throw new Flaw(msg('it is too long'));
  const record = Value.Clean(schema, JSON.parse(line));
  if (!Value.Check(schema, record)) throw new Flaw(complaintAbout(schema, record));
  return record;
}

export const damaged = (where: Message | string, error: unknown): AppError =>
  unreadable(msg('The collection is damaged at {where}: {cause}', { where, cause: causeOf(error) }));

/** The records of a part, a batch at a time, checked by the rules that the forms follow. */
async function* readPart<Part extends ArchivePart>(zip: OpenZip, part: Part): AsyncGenerator<Array<RecordOf<Part>>> {
  const entry = partEntry(part);
  if (!zip.sizes.has(entry) && !FIRST_PARTS.includes(part.name)) return;
  const ids = new Set<unknown>();
  let count = 0;

  function checked(line: string): RecordOf<Part> {
    const record = parseRecord(part.record, line);
    part.check?.(record);
    if (!part.isLeaf) {
      const id = record['id'] ?? record['plantId'];
      if (ids.has(id)) throw new Flaw(msg('its id is used twice'));
      ids.add(id);
    }
    count += 1;
    return record;
  }

  try {
    for await (const lines of batchesOfLines(linesOf(await zip.open(entry), LONGEST_RECORD))) {
      const records: Array<RecordOf<Part>> = [];
      await paced(lines, (line) => records.push(checked(line)));
      if (ids.size > IMPORT_LIMITS.zipRecords) break;
      yield records;
    }
  } catch (error) {
    throw damaged(msg('{entry}, record {number}', { entry, number: count + 1 }), error);
  }
  if (ids.size > IMPORT_LIMITS.zipRecords)
    throw new AppError('TOO_LARGE', msg('{entry} has more than 1,000,000 records', { entry }));
}

async function checkManifest(zip: OpenZip): Promise<void> {
  const Manifest = Type.Object({ format: Type.Literal(FORMAT), version: Type.Integer({ minimum: 1 }) });
  let version: number;
  try {
    if ((zip.sizes.get(MANIFEST) ?? 0) > LONGEST_RECORD) throw new Flaw(msg('it is too long'));
    ({ version } = parseRecord(Manifest, await text(await zip.open(MANIFEST))));
  } catch (error) {
    throw damaged(MANIFEST, error);
  }
  if (version <= FORMAT_VERSION) return;
  throw unreadable(
    msg(
      'This collection was exported by a newer Sprigbook (format {version}; this one reads up to {most}). Upgrade this server first',
      { version, most: FORMAT_VERSION },
    ),
  );
}

function checkSizes(zip: OpenZip, { archiveParts, config: { maxImportMb } }: Context): void {
  const sizeOf = (parts: readonly ArchivePart[]): number =>
    parts.reduce((sum, part) => sum + (zip.sizes.get(partEntry(part)) ?? 0), 0);
  if (sizeOf(HELD) > IMPORT_LIMITS.unpackedBytes) {
    throw new AppError(
      'TOO_LARGE',
      msg('The lists of {parts} come to more than 200 MB once unpacked', {
        parts: HELD.map(({ name }) => name).join(', '),
      }),
    );
  }
  if (sizeOf(archiveParts) > Math.max(IMPORT_LIMITS.unpackedBytes, maxImportMb * 2 ** 20)) {
    throw new AppError(
      'TOO_LARGE',
      msg("Once unpacked, the records are past this server's limit of {most} MB (MAX_IMPORT_MB)", {
        most: maxImportMb,
      }),
    );
  }
}

/** Checks every record of the zip, and keeps what is needed to plan its import. */
export async function readArchive(ctx: Context, zip: OpenZip): Promise<Archive> {
  checkSizes(zip, ctx);
  await checkManifest(zip);
  const read: Archive['read'] = (part) => readPart(zip, part);
  async function hold<Part extends ArchivePart>(part: Part): Promise<Array<RecordOf<Part>>> {
    const held: Array<RecordOf<Part>> = [];
    for await (const records of read(part)) held.push(...records);
    return held;
  }

  const archive: Archive = {
    varieties: await hold(varietiesPart),
    sources: await hold(sourcesPart),
    locations: await hold(locationsPart),
    fields: await hold(fieldsPart),
    codes: await hold(codesPart),
    photos: await hold(photosPart),
    inbox: await hold(inboxPart),
    attachments: await hold(attachmentsPart),
    plants: [],
    plainParts: ctx.archiveParts.filter((part) => part !== plantsPart && !HELD.includes(part)),
    read,
  };
  for (const part of archive.plainParts) await finished(Readable.from(read(part)).resume());
  for await (const plants of read(plantsPart)) {
    for (const { id, parentId, plantVarietyId, number, displayName } of plants) {
      archive.plants.push({ id, parentId, plantVarietyId, number, displayName });
    }
  }
  return archive;
}
