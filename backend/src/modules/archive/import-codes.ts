import { msg } from '../../contract/message';
import type { Ids } from '../../platform/archive/links';
import { writeRows } from '../../platform/archive/write-rows';
import type { CollectionContext } from '../../platform/context';
import { execute, rows, sql } from '../../platform/database/sql';
import { codesPart } from '../codes/qr-code.archive';
import { issueCodes } from '../codes/qr-code.service';
import type { Problem } from '../imports/report';
import { Plant } from '../plants/plant.entity';
import { PlantSource } from '../sources/source.entity';
import type { Archive } from './read-archive';

/** Keeps each code that is free on this server, or that this collection has lying unattached, as after Undo. */
export async function planCodes(
  ctx: CollectionContext,
  { codes, plants, sources }: Archive,
  ids: Ids,
): Promise<{ problems: Problem[]; write(): Promise<void> }> {
  const added = (target: typeof Plant | typeof PlantSource, id: string | null): string | undefined =>
    id ? ids.follow({ target, isOwner: true }, id) : undefined;
  const wanted = codes
    .map((code) => (code.plantId ? { ...code, sourceId: null } : code))
    .filter(({ plantId, sourceId }) => (plantId ? added(Plant, plantId) : !sourceId || added(PlantSource, sourceId)));
  const used = await rows<{ id: string }>(
    ctx,
    sql`SELECT id FROM qr_code WHERE id = ANY(${wanted.map(({ id }) => id)})
          AND (collection_id IS DISTINCT FROM ${ctx.collectionId} OR coalesce(plant_id, source_id) IS NOT NULL
            OR EXISTS (SELECT FROM gift WHERE qr_code_id = qr_code.id))`,
  );
  const taken = new Set(used.map(({ id }) => id));
  const lost = wanted.filter(({ id }) => taken.has(id));
  const kept = wanted.filter(({ id }) => !taken.has(id));
  const names = new Map<string | null, string>();
  for (const { id, name } of sources) names.set(id, name);
  for (const { id, displayName } of plants) names.set(id, displayName);

  return {
    problems: lost.map(({ id, plantId, sourceId }) => {
      const name = names.get(plantId ?? sourceId);
      const message = name
        ? msg('The QR code {id} is taken on this server, so {name} gets a new one and needs a new label', { id, name })
        : msg('The QR code {id} is taken on this server, so that blank label is left out', { id });
      return { row: null, column: null, message };
    }),
    async write() {
      // The codes that these plants were given a moment ago have never been seen.
      await execute(
        ctx,
        sql`DELETE FROM qr_code WHERE plant_id = ANY(${kept.flatMap(({ plantId }) => added(Plant, plantId) ?? [])})`,
      );
      await execute(
        ctx,
        sql`DELETE FROM qr_code WHERE id = ANY(${kept.map(({ id }) => id)}) AND collection_id = ${ctx.collectionId}`,
      );
      await writeRows(ctx, codesPart, kept, ids);
      await issueCodes(
        ctx,
        'source',
        ctx.collectionId,
        lost.flatMap(({ sourceId }) => added(PlantSource, sourceId) ?? []),
      );
    },
  };
}
