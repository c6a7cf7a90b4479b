import type { Context } from '../context';
import type { EntityOf } from '../database/records';
import type { ArchivePart } from './part';

/** A foreign key. */
export interface TableLink {
  property: string;
  column: string;
  target: EntityOf<object>;
  /** The row is deleted with its target. Otherwise it merely points there. */
  isOwner: boolean;
}

/** Decides which ids records are written under: new ones for a zip from anywhere, or those that they had. */
export interface Ids {
  assign(part: ArchivePart, id: string): string;
  /** The id here of the record that a link pointed to. Undefined cuts the link. */
  follow(link: Pick<TableLink, 'target' | 'isOwner'>, id: string): string | undefined;
}

/** An entity's foreign keys, but for the one to its collection. */
export function linksOf(ctx: Context, entity: EntityOf<object>): TableLink[] {
  return ctx.db.dataSource.getMetadata(entity).foreignKeys.flatMap(({ columns, referencedEntityMetadata, onDelete }) =>
    columns
      .filter(({ propertyName }) => propertyName !== 'collectionId')
      .map(({ propertyName, databaseName }) => ({
        property: propertyName,
        column: databaseName,
        target: referencedEntityMetadata.target as EntityOf<object>,
        isOwner: onDelete === 'CASCADE',
      })),
  );
}

/** A copy of a record whose links lead to records here, or are null. */
export function relinked<R extends object>(record: R, links: readonly TableLink[], ids: Ids): R {
  const copy = { ...record };
  for (const link of links) {
    const id: unknown = Reflect.get(record, link.property);
    if (typeof id === 'string') Reflect.set(copy, link.property, ids.follow(link, id) ?? null);
  }
  return copy;
}
