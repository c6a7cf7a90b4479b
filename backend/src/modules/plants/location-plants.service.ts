import { msg } from '../../contract/message';
import { rows, sql } from '../../platform/database/sql';
import { operation } from '../../platform/operation';
import { locationToChange, removeLocation } from '../locations/location.service';
import { recordPlantChanges } from './automatic-entries';
import type { Plant } from './plant.entity';

/** Its plants stay, unlinked by their foreign key, and each one's journal says where it stood. */
export const deleteLocation = operation(
  { access: 'account', writes: true, failure: msg('Failed to delete the location') },
  async (ctx, id: string): Promise<string> => {
    const location = await locationToChange(ctx, id);
    const unplaced = await rows<Pick<Plant, 'id' | 'status' | 'locationId'>>(
      ctx,
      sql`SELECT id, status, NULL AS location_id FROM plant WHERE location_id = ${location.id} ORDER BY id FOR NO KEY UPDATE`,
    );
    await recordPlantChanges(ctx, unplaced);
    await removeLocation(ctx, location);
    return location.id;
  },
);
