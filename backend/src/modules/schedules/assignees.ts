// A task is its schedule's assignee's, or else that of the nearest assigned location around its plant.
import { prepared, rows, sql, type Sql } from '../../platform/database/sql';
import { type Loader, loader } from '../../platform/loaders';
import { locationsFrom, stepTo } from '../locations/location-tree';
import { standsIn } from './schedule-store';

/** The condition for the schedules whose tasks are this member's. */
export function isTaskOf(collectionId: string, userId: string): Sql {
  const assigned = sql`SELECT id FROM location WHERE assignee_id = ${userId} AND collection_id = ${collectionId}`;
  const theirs = locationsFrom(assigned, sql`assignee_id IS NULL`);
  return sql`assignee_id = ${userId} OR (assignee_id IS NULL AND ${standsIn(theirs)})`;
}

/** `start` selects an id, the location around it and its own assignee. */
const nearestAssignee = (start: Sql): Loader<string> =>
  loader(async (ctx, ids) => {
    const found = await rows<{ id: string; assigneeId: string }>(
      ctx,
      prepared(sql`WITH RECURSIVE climb (id, next_id, assignee_id) AS (
          ${start} WHERE id = ANY(${ids})
          UNION SELECT climb.id, location.parent_id, location.assignee_id FROM climb, ${stepTo(sql`id = climb.next_id`)}
            WHERE climb.assignee_id IS NULL
        ) SELECT id, assignee_id FROM climb WHERE assignee_id IS NOT NULL`),
    );
    return new Map(found.map(({ id, assigneeId }) => [id, assigneeId]));
  });

/** The user who looks after each. */
export const loadAssigneeOfLocation = nearestAssignee(sql`SELECT id, parent_id, assignee_id FROM location`);
export const loadAssigneeOfPlant = nearestAssignee(sql`SELECT id, location_id, NULL::uuid FROM plant`);
