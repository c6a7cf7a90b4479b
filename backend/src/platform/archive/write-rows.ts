import type { CollectionContext } from '../context';
import { insertAll } from '../database/bulk';
import { paced } from '../give-way';
import { type Ids, linksOf, relinked } from './links';
import { type ArchivePart, isStandalone } from './part';
import type { WholeRow } from './read-rows';

/** Writes every column that the records have into the collection. One whose owner is not there is passed over. */
export async function writeRows(
  ctx: CollectionContext,
  part: ArchivePart,
  records: readonly object[],
  ids: Ids,
): Promise<void> {
  const { columns, hasUUIDGeneratedColumns } = ctx.db.dataSource.getMetadata(part.entity);
  const instants = columns.filter(({ type }) => type === 'timestamptz').map(({ propertyName }) => propertyName);
  const links = linksOf(ctx, part.entity);

  // Its key keeps such a record from coming twice, so it may also join an owner that was here already.
  const followed = isStandalone(part) ? links.map((link) => ({ ...link, isOwner: false })) : links;
  const arriving: WholeRow[] = [];
  await paced(records, (record) => {
    const given: WholeRow = { ...record, collectionId: ctx.collectionId };
    const row = relinked(given, followed, ids);
    if (links.some(({ property, isOwner }) => isOwner && given[property] && !row[property])) return;
    if (hasUUIDGeneratedColumns) row['id'] = ids.assign(part, String(row['id']));
    // They were checked as JavaScript reads them, and it takes forms that PostgreSQL does not.
    for (const name of instants) if (typeof row[name] === 'string') row[name] = new Date(row[name]);
    arriving.push(row);
  });
  await insertAll(ctx, part.entity, arriving, { skipExisting: part.skipExisting });
  await part.writeJoined?.(ctx, arriving, ids);
}
