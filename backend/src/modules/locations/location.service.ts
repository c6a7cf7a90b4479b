import { ownedRecords } from '../../platform/access';
import { sql, type Sql } from '../../platform/database/sql';
import { loaderById } from '../../platform/loaders';
import { Location } from './location.entity';

export const ownedLocations = ownedRecords(Location, 'Location');
export const loadLocation = loaderById(Location);

/** A subquery for the ids of a location and of everything inside it. */
export function locationAndInside(id: string): Sql {
  return sql`WITH RECURSIVE inside (id) AS (
      SELECT ${id}::uuid UNION SELECT location.id FROM location JOIN inside ON location.parent_id = inside.id
    ) SELECT id FROM inside`;
}
