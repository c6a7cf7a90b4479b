import type { Readable } from 'node:stream';
import { linksOf } from '../../platform/archive/links';
import type { ArchivePart } from '../../platform/archive/part';
import { readRows, type WholeRow } from '../../platform/archive/read-rows';
import type { CollectionContext } from '../../platform/context';
import { type EntityOf, tableOf } from '../../platform/database/records';
import { raw, type Sql, sql } from '../../platform/database/sql';
import { type ZipItem, zipOf } from '../../platform/zip';
import { FORMAT, FORMAT_VERSION, MANIFEST, partEntry } from './format';

/** The collection's rows of a table, its own or through their owner. Undefined for one that the whole server shares. */
function ownRowsOf(ctx: CollectionContext, entity: EntityOf<object>): Sql | undefined {
  if (ctx.db.dataSource.getMetadata(entity).findColumnWithPropertyName('collectionId')) {
    return sql`collection_id = ${ctx.collectionId}`;
  }
  const owner = linksOf(ctx, entity).find((link) => link.isOwner);
  const owners = owner && ownRowsOf(ctx, owner.target);
  return owners && sql`${raw(owner.column)} IN (SELECT id FROM ${tableOf(ctx, owner.target)} WHERE ${owners})`;
}

async function* itemsOf(ctx: CollectionContext): AsyncGenerator<ZipItem> {
  // The collection may change meanwhile, so what a record points to is read after it.
  const parts = ctx.archiveParts.toReversed();
  /** Of a shared table, only the rows that others point to are taken. */
  const pointedTo = new Map(
    parts.filter(({ entity }) => !ownRowsOf(ctx, entity)).map(({ entity }) => [entity, new Set<unknown>()]),
  );
  /** By entry, since a photo that moves meanwhile can be listed by two parts. */
  const files = new Map<string, [file: NonNullable<ArchivePart['file']>, id: string]>();

  async function* linesOf(part: ArchivePart): AsyncGenerator<string> {
    const [fields, links] = [Object.keys(part.record.properties), linksOf(ctx, part.entity)];
    const where = ownRowsOf(ctx, part.entity) ?? sql`id = ANY(${[...(pointedTo.get(part.entity) ?? [])]})`;
    function lineOf(row: WholeRow): string {
      for (const { target, property } of links) pointedTo.get(target)?.add(row[property]);
      const id = String(row['id']);
      if (part.file) files.set(part.file.entryOf({ ...row, id }), [part.file, id]);
      return `${JSON.stringify(Object.fromEntries(fields.map((field) => [field, row[field]])))}\n`;
    }
    for await (const batch of readRows(ctx, part, where)) yield batch.map(lineOf).join('');
  }

  const manifest = { format: FORMAT, version: FORMAT_VERSION, exportedAt: ctx.now() };
  yield { name: MANIFEST, content: JSON.stringify(manifest), compress: true };
  for (const part of parts) yield { name: partEntry(part), content: linesOf(part), compress: true };
  for (const [name, [file, id]] of files) {
    const content = await file.open(ctx, id);
    if (content) yield { name, content, compress: false };
  }
}

/** The collection is read as the zip is, so neither memory nor the database is held. */
export const archiveOf = (ctx: CollectionContext): Readable => zipOf(itemsOf(ctx));
