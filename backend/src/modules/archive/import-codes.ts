import type { ImportProblem } from '../../contract/imports';
import type { CollectionContext } from '../../platform/context';
import { insertAll } from '../../platform/database/bulk';
import { execute, rows, sql } from '../../platform/database/sql';
import { QrCode } from '../codes/qr-code.entity';
import { issueCodes } from '../codes/qr-code.service';
import type { Contents } from './format';

/** A new plant or source, by its id in the zip. */
export type Owners = ReadonlyMap<string, { id: string; name: string }>;

const dateOf = (instant: string | null): Date | null => (instant === null ? null : new Date(instant));

/** Keeps each code that is free on this server, or that this collection has lying unattached, as after Undo. */
export async function planCodes(
  ctx: CollectionContext,
  all: Contents['codes'],
  owners: Owners,
): Promise<{ problems: ImportProblem[]; write(): Promise<void> }> {
  const ownerOf = (id: string | null): string | null => owners.get(id ?? '')?.id ?? null;
  const wanted = all.filter(
    ({ plantId, sourceId }) => (plantId ?? sourceId) === null || owners.has(plantId ?? sourceId ?? ''),
  );
  const used = await rows<{ id: string }>(
    ctx,
    sql`SELECT id FROM qr_code WHERE id = ANY(${wanted.map(({ id }) => id)})
          AND (collection_id IS DISTINCT FROM ${ctx.collectionId} OR coalesce(plant_id, source_id) IS NOT NULL
            OR EXISTS (SELECT FROM gift WHERE qr_code_id = qr_code.id))`,
  );
  const taken = new Set(used.map(({ id }) => id));
  const lost = wanted.filter(({ id }) => taken.has(id));
  const kept = wanted
    .filter(({ id }) => !taken.has(id))
    .map((code) => ({
      id: code.id,
      collectionId: ctx.collectionId,
      plantId: ownerOf(code.plantId),
      sourceId: code.plantId ? null : ownerOf(code.sourceId),
      attachedAt: dateOf(code.attachedAt),
      printedAt: dateOf(code.printedAt),
      createdAt: new Date(code.createdAt),
    }));

  return {
    problems: lost.map(({ id, plantId, sourceId }) => {
      const name = owners.get(plantId ?? sourceId ?? '')?.name;
      const outcome = name ? `${name} gets a new one and needs a new label` : 'that blank label is left out';
      return { row: null, column: null, message: `The QR code ${id} is taken on this server, so ${outcome}` };
    }),
    async write() {
      // The codes that these plants were given a moment ago have never been seen.
      await execute(
        ctx,
        sql`DELETE FROM qr_code WHERE plant_id = ANY(${kept.flatMap(({ plantId }) => plantId ?? [])})`,
      );
      await execute(
        ctx,
        sql`DELETE FROM qr_code WHERE id = ANY(${kept.map(({ id }) => id)}) AND collection_id = ${ctx.collectionId}`,
      );
      await insertAll(ctx, QrCode, kept);
      await issueCodes(
        ctx,
        'source',
        ctx.collectionId,
        lost.flatMap(({ sourceId }) => ownerOf(sourceId) ?? []),
      );
    },
  };
}
