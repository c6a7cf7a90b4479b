import { MAX_LENGTH } from '../../contract/limits';
import { FAILED } from '../../contract/messages';
import { unusedName } from '../../contract/text';
import { rows, sql } from '../../platform/database/sql';
import { sole } from '../../platform/lists';
import { operation } from '../../platform/operation';
import { insertPlants, ownedPlants } from './plant-store';
import type { Plant } from './plant.entity';

/** Leaves room for the count that a copy's name ends in. */
const NEVER_CUT = MAX_LENGTH.displayName - 10;

/** The copy has the same details, but its own number and label, and no photos, journal or schedules. */
export const duplicatePlant = operation(
  { access: 'account', writes: true, failure: FAILED.createPlant },
  async (ctx, plantId: string): Promise<Plant> => {
    const original = await ownedPlants.one(ctx, plantId, 'EDITOR');
    const name = original.displayName.replace(/ \(\d{1,3}\)$/, '');
    const namesakes = await rows<{ name: string }>(
      ctx,
      sql`SELECT display_name AS name FROM plant
          WHERE collection_id = ${original.collectionId} AND starts_with(display_name, left(${name}, ${NEVER_CUT}))`,
    );
    const displayName = unusedName(name, [{ name }, ...namesakes], MAX_LENGTH.displayName);
    const copy = { ...original, displayName, id: null, number: null, createdAt: null };
    return sole(await insertPlants(ctx, original.collectionId, [copy]));
  },
);
