import { createHash } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { Type } from '@sinclair/typebox';
import { Value } from '@sinclair/typebox/value';
import { messageOf, SetupError } from '../../platform/errors';
import { isFileKey } from '../../platform/files';
import type { OpenZip } from '../../platform/zip';
import { FILES, FORMAT, FORMAT_VERSION, MANIFEST, Manifest, tableEntry } from './backup-format';

const LARGEST_MANIFEST = 400 * 1024 * 1024;

/** What every version of the format has. */
const Heading = Type.Object({ format: Type.Literal(FORMAT), formatVersion: Type.Integer() });

export const damaged = (problem: string): SetupError =>
  new SetupError(`The backup is damaged: ${problem}. Nothing was changed`);
export const tooNew = (): SetupError =>
  new SetupError('This backup is from a newer Sprigbook. Upgrade Sprigbook, then restore it');

/** Reads the whole archive and gives its manifest, or says what is wrong with it. */
export async function checkBackup(zip: OpenZip): Promise<Manifest> {
  const manifest = await readManifest(zip);

  const tables = Object.keys(manifest.tables).map(tableEntry);
  for (const name of new Set([...tables, ...Object.keys(manifest.checksums)])) {
    if (!zip.sizes.has(name)) throw damaged(`${name} is missing`);
    if (!tables.includes(name) && !(name.startsWith(FILES) && isFileKey(name)))
      throw damaged(`${name} does not belong`);
    if ((await checksumOf(zip, name)) !== manifest.checksums[name]) throw damaged(`${name} has changed`);
  }
  return manifest;
}

async function readManifest(zip: OpenZip): Promise<Manifest> {
  const notABackup = new SetupError(
    'This is not a Sprigbook backup. For an exported collection, use "sprigbook import"',
  );
  if ((zip.sizes.get(MANIFEST) ?? Infinity) > LARGEST_MANIFEST) throw notABackup;
  let manifest: unknown;
  try {
    manifest = JSON.parse(await text(await zip.open(MANIFEST)));
  } catch {
    throw damaged(`${MANIFEST} cannot be read`);
  }
  if (!Value.Check(Heading, manifest)) throw notABackup;
  if (manifest.formatVersion > FORMAT_VERSION) throw tooNew();
  if (!Value.Check(Manifest, manifest)) throw damaged(`${MANIFEST} is incomplete`);
  return manifest;
}

async function checksumOf(zip: OpenZip, name: string): Promise<string> {
  const hash = createHash('sha256');
  try {
    for await (const chunk of await zip.open(name)) hash.update(chunk as Buffer);
  } catch (error) {
    throw damaged(`${name} cannot be unpacked (${messageOf(error)})`);
  }
  return hash.digest('hex');
}
