import { randomUUID } from 'node:crypto';
import { linkHolds, requireLinks } from '../../platform/access';
import type { CollectionContext } from '../../platform/context';
import { jsonOf } from '../../platform/database/bulk';
import { allOf, sql } from '../../platform/database/sql';
import { inOneStatement, inTransaction } from '../../platform/database/transaction';
import { sole } from '../../platform/lists';
import { codeInsertion } from '../codes/qr-code.service';
import { plantLinks } from './plant-links';
import { takingOfNextNumber } from './plant-numbers';
import { insertPlants, newPlant, type PlantDraft } from './plant-store';
import { Plant } from './plant.entity';

/** Checks the links, takes a number and stores the plant with its code. Undefined, with nothing done, if any falls short. */
async function addInOneStatement(ctx: CollectionContext, draft: PlantDraft): Promise<Plant | undefined> {
  if (draft.number || draft.extraFields?.length) return undefined;
  const { collectionId } = ctx;
  // The number is in the search text too, and only the statement knows it. No gardener's text can hold this stand-in.
  const standIn = randomUUID();
  const plant = newPlant(draft, collectionId, standIn, ctx.now());
  const linksHold = allOf(plantLinks(ctx, collectionId, draft).map((link) => linkHolds(ctx, link)));
  const added = await inOneStatement<Pick<Plant, 'number'>>(
    ctx,
    sql`taken AS (${takingOfNextNumber(collectionId, linksHold)}),
      done AS (
        INSERT INTO plant SELECT fresh.* FROM taken,
          jsonb_populate_record(NULL::plant, replace(${jsonOf(ctx, Plant, plant)}, ${standIn}, taken.number)::jsonb) AS fresh
        RETURNING number),
      code AS (${codeInsertion(ctx, 'plant', collectionId, [plant.id])} WHERE EXISTS (SELECT FROM done))`,
  );
  return added && { ...plant, ...added, searchText: undefined };
}

/** Most plants take one statement. The transaction serves own numbers, patterns and own values, and words any refusal. */
export async function addPlant(ctx: CollectionContext, draft: PlantDraft): Promise<Plant> {
  return (
    (await addInOneStatement(ctx, draft)) ??
    inTransaction(ctx, async (tx) => {
      await requireLinks(tx, plantLinks(tx, tx.collectionId, draft));
      return sole(await insertPlants(tx, tx.collectionId, [draft]));
    })
  );
}
