import type { Readable } from 'node:stream';
import type { Static, TObject } from '@sinclair/typebox';
import type { CollectionContext, Context } from '../context';
import type { EntityOf } from '../database/records';
import type { Sql } from '../database/sql';
import type { Ids } from './links';

/** Why a column stays out of the zip, or the field that carries it under another name. */
export type Fate = string | { as: string };

/** What becomes of a table that has no part: one reason for all of it, or a fate for each column. */
export interface Accounted {
  entity: EntityOf<object>;
  columns: string | Partial<Record<string, Fate>>;
}

/** A table's share of a collection's archive. Its links to other tables are read from the entity. */
export interface ArchivePart<T extends object = object, Schema extends TObject = TObject> {
  /** Its file is `<name>.jsonl`, with one record a line. */
  name: string;
  entity: EntityOf<T>;
  /** The fields in the zip. One that is added after a release is `Type.Optional`, since older zips lack it. */
  record: Schema;
  /** The entity's other columns, but for `collectionId`. */
  others: Partial<Record<string, Fate>>;
  /** Tables whose columns travel inside these records. */
  joined?: Accounted[];
  /** The fields that are not columns of the table, as a select list. */
  select?: Sql;
  /** Which rows belong in the archive, if not all. */
  only?: Sql;
  orderBy?: Sql;
  /** Its rows are read in one statement, since a tree that is read at two moments may not be a tree. */
  isTree?: boolean;
  /** No part points to its records, so their ids need not be remembered and there may be any number. */
  isLeaf?: boolean;
  /** A record gives way to a row that is here already with the same unique key. */
  skipExisting?: boolean;
  /** A file that goes with each record. */
  file?: { entryOf(record: { id: string }): string; open(ctx: Context, id: string): Promise<Readable | undefined> };
  /** Throws if the fields of a record do not agree with each other. */
  check?(record: Static<Schema>): unknown;
  /** Writes the rows of the joined tables, for records that have just been written. */
  writeJoined?(ctx: CollectionContext, written: Array<Static<Schema>>, ids: Ids): Promise<void>;
}

export type RecordOf<Part extends ArchivePart> = Static<Part['record']>;

/** Whether its records stand by themselves, with no plant to own them. They have an `ArchiveKeyColumn`. */
export const isStandalone = ({ record }: ArchivePart): boolean => 'archiveKey' in record.properties;

/** A column that is in neither `record` nor `others` does not compile. */
export const archivePart = <T extends object, Schema extends TObject>(
  part: ArchivePart<T, Schema> & {
    others: Record<Exclude<keyof T, keyof Schema['properties'] | 'collectionId'>, Fate>;
  },
): ArchivePart<T, Schema> => part;

export const columnsOf = <T extends object>(
  entity: EntityOf<T>,
  columns: Partial<Record<keyof T & string, Fate>>,
): Accounted => ({ entity, columns });

export const wholeTables = (entities: Array<EntityOf<object>>, reason: string): Accounted[] =>
  entities.map((entity) => ({ entity, columns: reason }));
