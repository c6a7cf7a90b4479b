// A scheduled backup is a snapshot, which names pieces and files that it shares with others.
// docs/operators/backup.md describes this format. Every later release must be able to read it.
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { type Static, Type } from '@sinclair/typebox';
import { Value } from '@sinclair/typebox/value';
import { batchesOfLines } from '../../platform/lines';
import { Contents } from './backup-format';
import { type BackupStore, sha256Of } from './backup-store';
import { damaged, tooNew } from './check-backup';

export const SNAPSHOTS = 'snapshots/';
export const PIECES = 'pieces/';

const FORMAT = 'sprigbook-snapshot';
const FORMAT_VERSION = 1;

const PieceNames = Type.Array(Type.String({ pattern: '^[\\da-f]{64}\\.jsonl\\.gz$' }));
const Heading = Type.Object({ format: Type.Literal(FORMAT), formatVersion: Type.Integer() });
const Parts = Type.Object({
  ...Contents.properties,
  tablePieces: Type.Record(Type.String(), PieceNames),
  /** Their lines are `ListedFile`s, in the order of their keys. */
  filePieces: PieceNames,
});
export type Snapshot = Static<typeof Parts>;

export interface ListedFile {
  key: string;
  sha256: string;
  /** As it is stored among the backups. */
  size: number;
}

/** A snapshot's name is its moment, and the series of the server that made it. */
export const snapshotName = (createdAt: string, series: string): string =>
  `${createdAt.slice(0, 19).replaceAll(':', '')}Z-${series}`;

const SNAPSHOT_KEY = /^(\d{4}-\d\d-\d\dT\d{6}Z-\w+)\.json$/;
export const snapshotKey = (name: string): string => `${SNAPSHOTS}${name}.json`;

/** Oldest first. */
export async function snapshotNames(store: BackupStore): Promise<string[]> {
  const names: string[] = [];
  for await (const { key } of store.list(SNAPSHOTS)) names.push(...(SNAPSHOT_KEY.exec(key)?.slice(1) ?? []));
  return names.sort();
}

export async function writeSnapshot(store: BackupStore, name: string, snapshot: Snapshot): Promise<void> {
  const whole = { format: FORMAT, formatVersion: FORMAT_VERSION, ...snapshot };
  await store.writeVerified(snapshotKey(name), Buffer.from(JSON.stringify(whole)));
}

export async function readSnapshot(store: BackupStore, name: string): Promise<Snapshot> {
  const snapshot = parsed((await store.read(snapshotKey(name)))?.content);
  const version = Value.Check(Heading, snapshot) ? snapshot.formatVersion : undefined;
  if (version && version > FORMAT_VERSION) throw tooNew();
  if (!version || !Value.Check(Parts, snapshot)) throw damaged(`${snapshotKey(name)} cannot be read`);
  return snapshot;
}

function parsed(json: Uint8Array | undefined): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(json));
  } catch {
    return undefined;
  }
}

/** Stores lines in pieces of a few megabytes. A piece is named after its content, so one that is unchanged is shared. */
export async function writePieces(store: BackupStore, lines: AsyncIterable<string>): Promise<string[]> {
  const names: string[] = [];
  for await (const batch of batchesOfLines(lines, Infinity)) {
    const piece = await promisify(gzip)(`${batch.join('\n')}\n`);
    const name = `${sha256Of(piece)}.jsonl.gz`;
    await store.keep(PIECES + name, piece);
    names.push(name);
  }
  return names;
}

export async function readPiece(store: BackupStore, name: string): Promise<Uint8Array> {
  const piece = await store.read(PIECES + name);
  if (!piece || !name.startsWith(piece.sha256)) throw damaged(`${PIECES}${name} is missing or has changed`);
  return piece.content;
}

export async function* linesIn(store: BackupStore, pieces: readonly string[]): AsyncGenerator<string> {
  for (const name of pieces) {
    const text = await promisify(gunzip)(await readPiece(store, name));
    yield* text.toString().split('\n').slice(0, -1);
  }
}

export async function* filesIn(store: BackupStore, { filePieces }: Snapshot): AsyncGenerator<ListedFile> {
  for await (const line of linesIn(store, filePieces)) yield JSON.parse(line) as ListedFile;
}

export const piecesOf = ({ tablePieces, filePieces }: Snapshot): string[] =>
  [...Object.values(tablePieces), filePieces].flat();
