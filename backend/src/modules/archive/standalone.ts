// Records that no plant owns, such as a problem. Nothing else would keep a second import from adding them again.
import { type ArchivePart, isStandalone } from '../../platform/archive/part';
import type { CollectionContext } from '../../platform/context';
import { tableOf } from '../../platform/database/records';
import { rows, sql } from '../../platform/database/sql';
import type { NewIds } from './new-ids';
import type { Archive } from './read-archive';

export interface Standalone {
  /** How many the collection lacks. */
  count: number;
  /** The zip's ids of the varieties that those point to. */
  varietyIds: Set<unknown>;
  /** Leaves out of a part's records those that are here already. */
  lacking<Each extends Record<string, unknown>>(part: ArchivePart, records: Each[]): Each[];
}

/** Finds those that are here by their `archiveKey`, so that what arrives for one of them joins it. */
export async function matchStandalone(ctx: CollectionContext, archive: Archive, ids: NewIds): Promise<Standalone> {
  const present = new Set<string>();
  const varietyIds = new Set<unknown>();
  let count = 0;
  for (const part of archive.plainParts.filter(isStandalone)) {
    const own = await rows<{ id: string; archiveKey: string }>(
      ctx,
      sql`SELECT id, archive_key FROM ${tableOf(ctx, part.entity)} WHERE collection_id = ${ctx.collectionId}`,
    );
    const byKey = new Map<unknown, string>(own.map(({ id, archiveKey }) => [archiveKey, id]));
    for await (const records of archive.read(part)) {
      for (const { id, archiveKey, plantVarietyId } of records) {
        const ours = byKey.get(archiveKey);
        if (ours) {
          ids.add(part.entity, String(id), ours);
          present.add(`${part.name} ${String(id)}`);
        } else {
          count++;
          varietyIds.add(plantVarietyId);
        }
      }
    }
  }
  return {
    count,
    varietyIds,
    lacking: (part, records) => records.filter(({ id }) => !present.has(`${part.name} ${String(id)}`)),
  };
}
