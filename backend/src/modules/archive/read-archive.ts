import { text } from 'node:stream/consumers';
import { type Static, type TSchema, Type } from '@sinclair/typebox';
import { Value } from '@sinclair/typebox/value';
import { IMPORT_LIMITS } from '../../contract/imports';
import { keysOf } from '../../contract/keys';
import { AppError, messageOf } from '../../platform/errors';
import { paced } from '../../platform/give-way';
import { batchesOfLines, linesOf } from '../../platform/lines';
import type { OpenZip } from '../../platform/zip';
import { unreadable } from '../imports/unreadable';
import { readPace } from '../schedules/schedule.service';
import {
  complaintAbout,
  type Contents,
  FORMAT,
  FORMAT_VERSION,
  MANIFEST,
  partEntry,
  type PartName,
  PARTS,
} from './format';

/** A plant with every field at its limit, in characters that each take six to write, is just under this. */
const LONGEST_RECORD = 40_000_000;
/** Parsing makes an object of each bracket, so a line is refused for those before it is parsed. */
const MOST_BRACKETS = 100_000;

/** These are held in memory. The other parts are read once to check them, and again as they are written. */
const HELD = ['varieties', 'sources', 'locations', 'codes', 'photos'] as const;
/** Nothing points to their records, so nothing need be remembered of them. */
const UNREMEMBERED: PartName[] = ['journal', 'sowings'];

export type PlantOutline = Pick<
  Contents['plants'][number],
  'id' | 'parentId' | 'plantVarietyId' | 'number' | 'displayName'
>;

export interface Archive extends Pick<Contents, (typeof HELD)[number]> {
  plants: PlantOutline[];
  read<Name extends PartName>(name: Name): AsyncIterable<Contents[Name]>;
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
  if (hasTooManyBrackets(line)) throw new Error('it is too long');
  const record = Value.Clean(schema, JSON.parse(line));
  if (!Value.Check(schema, record)) throw new Error(complaintAbout(schema, record));
  return record;
}

const damaged = (where: string, error: unknown): AppError =>
  unreadable(`The collection is damaged at ${where}: ${messageOf(error)}`);

/** The records of a part, a batch at a time, checked by the rules that the forms follow. */
async function* readPart<Name extends PartName>(zip: OpenZip, name: Name): AsyncGenerator<Contents[Name]> {
  const ids = new Set<unknown>();
  let count = 0;

  function checked(line: string): unknown {
    const record: object = parseRecord<(typeof PARTS)[PartName]>(PARTS[name], line);
    if (name === 'schedules') readPace(record as Contents['schedules'][number]);
    if (!UNREMEMBERED.includes(name)) {
      const id: unknown = Reflect.get(record, 'id') ?? Reflect.get(record, 'plantId');
      if (ids.has(id)) throw new Error('its id is used twice');
      ids.add(id);
    }
    count += 1;
    return record;
  }

  try {
    for await (const lines of batchesOfLines(linesOf(await zip.open(partEntry(name)), LONGEST_RECORD))) {
      const records: unknown[] = [];
      await paced(lines, (line) => records.push(checked(line)));
      if (ids.size > IMPORT_LIMITS.zipRecords) break;
      yield records as Contents[Name];
    }
  } catch (error) {
    throw damaged(`${partEntry(name)}, record ${count + 1}`, error);
  }
  if (ids.size > IMPORT_LIMITS.zipRecords)
    throw new AppError('TOO_LARGE', `${partEntry(name)} has more than 1,000,000 records`);
}

async function checkManifest(zip: OpenZip): Promise<void> {
  const Manifest = Type.Object({ format: Type.Literal(FORMAT), version: Type.Integer({ minimum: 1 }) });
  let version: number;
  try {
    if ((zip.sizes.get(MANIFEST) ?? 0) > LONGEST_RECORD) throw new Error('it is too long');
    ({ version } = parseRecord(Manifest, await text(await zip.open(MANIFEST))));
  } catch (error) {
    throw damaged(MANIFEST, error);
  }
  if (version <= FORMAT_VERSION) return;
  throw unreadable(
    `This collection was exported by a newer Sprigbook (format ${version}; this one reads up to ${FORMAT_VERSION}). Upgrade this server first`,
  );
}

function checkSizes(zip: OpenZip, limitMb: number): void {
  const sizeOf = (parts: readonly PartName[]): number =>
    parts.reduce((sum, name) => sum + (zip.sizes.get(partEntry(name)) ?? 0), 0);
  if (sizeOf(HELD) > IMPORT_LIMITS.unpackedBytes) {
    throw new AppError('TOO_LARGE', `The lists of ${HELD.join(', ')} come to more than 200 MB once unpacked`);
  }
  if (sizeOf(keysOf(PARTS)) > Math.max(IMPORT_LIMITS.unpackedBytes, limitMb * 2 ** 20)) {
    throw new AppError(
      'TOO_LARGE',
      `Once unpacked, the records are past this server's limit of ${limitMb} MB (MAX_IMPORT_MB)`,
    );
  }
}

/** Checks every record of the zip, and keeps what is needed to plan its import. */
export async function readArchive(zip: OpenZip, limitMb: number): Promise<Archive> {
  checkSizes(zip, limitMb);
  await checkManifest(zip);
  const read: Archive['read'] = (name) => readPart(zip, name);
  const archive: Archive = { varieties: [], sources: [], locations: [], codes: [], photos: [], plants: [], read };
  for (const name of keysOf(PARTS)) {
    const held: object[] | undefined = HELD.filter((each) => each === name).map((each) => archive[each])[0];
    if (name !== 'plants') for await (const records of read(name)) held?.push(...records);
  }
  for await (const plants of read('plants')) {
    for (const { id, parentId, plantVarietyId, number, displayName } of plants) {
      archive.plants.push({ id, parentId, plantVarietyId, number, displayName });
    }
  }
  return archive;
}
