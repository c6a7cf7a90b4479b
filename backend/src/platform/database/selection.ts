// Works out, from the entities' metadata, one statement for some columns of a record and of those that it points to.
import type { DataSource, EntityMetadata } from 'typeorm';

export type EntityOf<T> = new () => T;

/** What is needed of a record. */
export interface Selection {
  entity: EntityOf<object>;
  /** One that is no column is passed over. With `all`, every column and each eager relation. */
  properties: ReadonlySet<string> | 'all';
  /** The records that it points to, by the property that each is put in. */
  links: ReadonlyMap<string, Linked>;
}

export interface Linked extends Selection {
  /** The property that holds its id. */
  key: string;
}

export interface Reading {
  /** The statement is these two, with `WHERE …` and any order, window or lock between them. */
  before: string;
  after: string;
  recordFrom: (cells: readonly unknown[]) => object;
}

export const wholeOf = (entity: EntityOf<object>): Selection => ({ entity, properties: 'all', links: new Map() });

const needs = ({ properties }: Selection, name: string): boolean => properties === 'all' || properties.has(name);

/** Code that reads an eager relation counts on all of it, whatever else was asked of it. */
function linksOf({ eagerRelations }: EntityMetadata, selection: Selection): Map<string, Linked> {
  const links = new Map(selection.links);
  for (const { propertyName, joinColumns, inverseEntityMetadata: other } of eagerRelations) {
    const key = joinColumns[0]?.propertyName;
    if (key && needs(selection, propertyName)) {
      links.set(propertyName, { ...wholeOf(other.target as EntityOf<object>), key });
    }
  }
  return links;
}

function columnNamed(table: EntityMetadata, property: string): string {
  const column = table.columns.find(({ propertyName }) => propertyName === property);
  if (!column) throw new Error(`${table.name} has no column for ${property}`);
  return `"${column.databaseName}"`;
}

/** One table of a statement. Its id is null in a row that it has no part in. */
interface Added {
  select: string;
  idAt: number;
  build: Reading['recordFrom'];
}

export function readingOf(source: DataSource, root: Selection): Reading {
  const cells: string[] = [];
  const joins: string[] = [];
  let tables = 0;

  function add(selection: Selection, pointer?: string): Added {
    const table = source.getMetadata(selection.entity);
    const alias = `t${tables++}`;
    const links = [...linksOf(table, selection)];
    const properties = table.columns
      .filter((column) => column.isPrimary || (column.isSelect && needs(selection, column.propertyName)))
      .map(({ propertyName }) => propertyName);
    const first = cells.length;
    cells.push(...properties.map((property) => `${alias}.${columnNamed(table, property)}`));

    const read = new Set([...properties, ...links.map(([, { key }]) => key)]);
    const select = `SELECT ${[...read].map((property) => columnNamed(table, property)).join(', ')} FROM "${table.tableName}"`;
    // With OFFSET each join stays a look-up for each row, which keeps the rows' order and is quick to plan.
    if (pointer) joins.push(`LEFT JOIN LATERAL (${select} WHERE id = ${pointer} OFFSET 0) AS ${alias} ON TRUE`);

    const joined = links.map(([name, linked]) => ({
      name,
      ...add(linked, `${alias}.${columnNamed(table, linked.key)}`),
    }));
    function build(row: readonly unknown[]): object {
      const record = new selection.entity() as Record<string, unknown>;
      let at = first;
      for (const property of properties) record[property] = row[at++];
      for (const link of joined) record[link.name] = row[link.idAt] === null ? null : link.build(row);
      return record;
    }
    return { select, idAt: first + properties.indexOf('id'), build };
  }

  const { select, build: recordFrom } = add(root);
  if (joins.length === 0) return { before: select, after: '', recordFrom };
  return { before: `SELECT ${cells.join(', ')} FROM (${select}`, after: `) AS t0 ${joins.join(' ')}`, recordFrom };
}
