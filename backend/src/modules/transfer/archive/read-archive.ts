import { text } from 'node:stream/consumers';
import { type Static, type TSchema, Type } from '@sinclair/typebox';
import { Value } from '@sinclair/typebox/value';
import { IMPORT_LIMITS } from '../../../contract/imports';
import { messageOf } from '../../../platform/errors';
import type { OpenZip } from '../../../platform/zip';
import { paced } from '../pacing';
import { unreadable } from '../reading/table';
import { unpacksTooLarge } from '../reading/xlsx';
import { type Contents, FORMAT, FORMAT_VERSION, MANIFEST, PARTS } from './format';

async function readLines<T extends TSchema>(zip: OpenZip, file: string, schema: T): Promise<Array<Static<T>>> {
  const records: Array<Static<T>> = [];
  const ids = new Set<unknown>();
  try {
    const whole = await text(await zip.open(file));
    await paced(file === MANIFEST ? [whole] : whole.split('\n').filter(Boolean), (line) => {
      const record = Value.Clean(schema, JSON.parse(line));
      if (!Value.Check(schema, record))
        throw new Error(`${Value.Errors(schema, record).First()?.path.slice(1)} is not valid`);
      const id: unknown = Reflect.get(Object(record), 'id') ?? Reflect.get(Object(record), 'plantId');
      if (ids.has(id)) throw new Error('its id is used twice');
      ids.add(id);
      records.push(record);
    });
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
    schedules: await readLines(zip, 'schedules.jsonl', PARTS.schedules),
    journal: await readLines(zip, 'journal.jsonl', PARTS.journal),
    sowings: await readLines(zip, 'sowings.jsonl', PARTS.sowings),
    photos: await readLines(zip, 'photos.jsonl', PARTS.photos),
    descent: await readLines(zip, 'descent.jsonl', PARTS.descent),
  };
}
