import { readShortCode } from '../../contract/codes';
import { msg } from '../../contract/message';
import { requireRole } from '../../platform/access';
import { type AccountContext, inCollection, type Role } from '../../platform/context';
import { execute, firstRow, rows, sql } from '../../platform/database/sql';
import { inTransaction } from '../../platform/database/transaction';
import { conflict, notFound } from '../../platform/errors';
import { giveWay } from '../../platform/give-way';
import { answerOnce } from '../../platform/idempotency/answer-once';
import { batchesOf } from '../../platform/lists';
import { operation } from '../../platform/operation';
import { findCode, newCodeId } from '../codes/qr-code.service';
import { ownedPlants } from '../plants/plant-store';
import type { Plant } from '../plants/plant.entity';
import type { CreatePlantInput } from '../plants/plant.inputs';
import { createPlant } from '../plants/plant.service';
import type { LabelCode } from './label.types';

/** A code of another collection, or one whose plant is gone, is not found. */
export async function requireCode(ctx: AccountContext, text: string, role: Role): Promise<LabelCode> {
  const code = await findCode(ctx, text);
  if (!code?.collectionId || !ctx.viewer.roles.has(code.collectionId)) throw notFound(msg('Label not found'));
  const { id, collectionId, plantId, sourceId, attachedAt } = code;
  if (attachedAt && !plantId && !sourceId) throw notFound(msg('Label not found'));
  requireRole(ctx, collectionId, role);
  return { id, collectionId, plantId, sourceId, isBlank: !attachedAt };
}

/** A short code could be guessed, so it is sought only in the viewer's own collections. */
async function idOfShortCode(ctx: AccountContext, text: string): Promise<string | undefined> {
  const short = readShortCode(text);
  if (!short) return undefined;
  const [code, twin] = await rows<{ id: string }>(
    ctx,
    sql`SELECT id FROM qr_code WHERE collection_id = ANY(${[...ctx.viewer.roles.keys()]}) AND id LIKE ${`%${short}`}`,
  );
  if (twin) throw conflict(msg('Two labels end in these characters. Scan the code instead'));
  return code?.id;
}

export const getCode = operation({ access: 'account' }, async (ctx, id: string): Promise<LabelCode> =>
  requireCode(ctx, (await idOfShortCode(ctx, id)) ?? id, 'VIEWER'),
);

/** In several statements, to let other requests in. A blank that is left over from a failure does no harm. */
export const issueBlankCodes = operation(
  { access: 'EDITOR', writes: 'manual' },
  async (ctx, count: number): Promise<string[]> => {
    // A file is not kept as an answer, so a repeat draws the same blanks again.
    const ids = await answerOnce(ctx, () =>
      inTransaction(ctx, () => Promise.resolve(Array.from({ length: count }, newCodeId))),
    );
    for (const batch of batchesOf(ids, 250)) {
      await giveWay();
      await execute(
        ctx,
        sql`INSERT INTO qr_code (id, collection_id, created_at) SELECT unnest(${batch}::text[]), ${ctx.collectionId}, ${ctx.now()}
            ON CONFLICT DO NOTHING`,
      );
    }
    return ids;
  },
);

/** Of two people who scan one blank at once, only the first gets it. It sorts after the plant's own code. */
async function claim(ctx: AccountContext, code: LabelCode, plant: Plant): Promise<void> {
  const claimed = await firstRow(
    ctx,
    sql`UPDATE qr_code SET plant_id = ${plant.id}, attached_at = greatest(${ctx.now()},
          (SELECT max(attached_at) + interval '1 millisecond' FROM qr_code WHERE plant_id = ${plant.id}))
        WHERE id = ${code.id} AND attached_at IS NULL RETURNING id`,
  );
  if (!claimed) throw conflict(msg('This label is already in use'));
}

export const attachLabel = operation(
  { access: 'account', writes: true, failure: msg('Failed to attach the label') },
  async (ctx, qrCodeId: string, plantId: string): Promise<Plant> => {
    const code = await requireCode(ctx, qrCodeId, 'EDITOR');
    const plant = await ownedPlants.within(ctx, plantId, code.collectionId);
    if (code.plantId !== plant.id) await claim(ctx, code, plant);
    return plant;
  },
);

export const createPlantWithLabel = operation(
  { access: 'account', writes: true },
  async (ctx, qrCodeId: string, input: CreatePlantInput): Promise<Plant> => {
    const code = await requireCode(ctx, qrCodeId, 'EDITOR');
    const plant = await createPlant(inCollection(ctx, code.collectionId), input);
    // Nobody has seen the code that it was just given, so the label in the pot becomes its only one.
    await execute(ctx, sql`DELETE FROM qr_code WHERE plant_id = ${plant.id}`);
    await claim(ctx, code, plant);
    return plant;
  },
);
