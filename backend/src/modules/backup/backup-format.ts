import { type Static, Type } from '@sinclair/typebox';

// docs/operators/backup.md describes this format. Every later release must be able to read it.

export const FORMAT = 'sprigbook-backup';
export const FORMAT_VERSION = 1;

export const MANIFEST = 'manifest.json';
export const FILES = 'files/';
export const tableEntry = (table: string): string => `tables/${table}.jsonl`;

/** What a zip and a scheduled backup both say of themselves. */
export const Contents = Type.Object({
  sprigbookVersion: Type.String(),
  createdAt: Type.String(),
  /** The migrations that had run, which say what the tables look like. */
  migrations: Type.Array(Type.String(), { minItems: 1 }),
  /** How many rows each table has. */
  tables: Type.Record(Type.String(), Type.Integer()),
});
export type Contents = Static<typeof Contents>;

export const Manifest = Type.Object({
  format: Type.Literal(FORMAT),
  formatVersion: Type.Integer(),
  ...Contents.properties,
  /** The SHA-256 of every other entry. */
  checksums: Type.Record(Type.String(), Type.String()),
});
export type Manifest = Static<typeof Manifest>;
