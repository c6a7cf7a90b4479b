// A task is its schedule's assignee's, or else that of the nearest assigned location around its plant.
import { prepared, rows, sql, type Sql } from '../../platform/database/sql';
import { loader } from '../../platform/loaders';
import { locationsFrom, stepTo } from '../locations/location-tree';
import { standsIn } from './schedule-store';

/** The condition for the schedules whose tasks are this member's. */
export function isTaskOf(collectionId: string, userId: string): Sql {
  const assigned = sql`SELECT id FROM location WHERE assignee_id = ${userId} AND collection_id = ${collectionId}`;
  const theirs = locationsFrom(assigned, sql`assignee_id IS NULL`);
  return sql`assignee_id = ${userId} OR (assignee_id IS NULL AND ${standsIn(theirs)})`;
}

/** By plant id: the user who looks after the place where it stands. */
export const loadAssigneeOfPlace = loader(async (ctx, plantIds) => {
  const found = await rows<{ plantId: string; assigneeId: string }>(
    ctx,
    prepared(sql`WITH RECURSIVE climb (plant_id, next_id, assignee_id) AS (
        SELECT id, location_id, NULL::uuid FROM plant WHERE id = ANY(${plantIds})
        UNION SELECT plant_id, location.parent_id, location.assignee_id FROM climb, ${stepTo(sql`id = climb.next_id`)}
          WHERE climb.assignee_id IS NULL
      ) SELECT plant_id, assignee_id FROM climb WHERE assignee_id IS NOT NULL`),
  );
  return new Map(found.map(({ plantId, assigneeId }) => [plantId, assigneeId]));
});
