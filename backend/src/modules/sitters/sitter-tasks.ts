import type { CareKind } from '../../contract/care';
import type { Day } from '../../contract/days';
import type { Rhythm } from '../../contract/due-days';
import { groupBy } from '../../contract/groups';
import type { Context } from '../../platform/context';
import { allOf, rows, sql, type Sql } from '../../platform/database/sql';
import { withMergeTargets } from '../changes/records';
import { loadLocationPath, locationsFrom } from '../locations/location-tree';
import { standsIn } from '../schedules/schedule-store';
import type { SitterLink } from './sitter.entity';

interface AnyTask extends Rhythm {
  id: string;
  /** The plant's name, or what to do if there is no plant. */
  name: string;
  note: string | null;
  dueOn: Day;
  /** What Undo sends, if the sitter has done it today. */
  undoId: string | null;
}

/** All that a sitter may know of a task and its plant. Pages are built from this, never from the plant itself. */
export interface PlantTask extends AnyTask {
  kind: CareKind;
  plantId: string;
  plantNumber: string;
  hasPhoto: boolean;
}

interface PlaceTask extends AnyTask {
  kind: null;
}

export type SitterTask = PlantTask | PlaceTask;

/** Subqueries for the ids of some tasks. */
export interface TaskIds {
  schedules: Sql;
  chores: Sql;
}

export interface Place {
  /** Undefined for the plants that stand nowhere, and the garden as a whole. */
  path: string | undefined;
  tasks: SitterTask[];
}

/** A subquery for the locations that a link is limited to, if it is. */
export const locationsOf = ({ locationIds }: SitterLink): Sql | null =>
  locationIds && locationsFrom(withMergeTargets(locationIds));

/** The condition for the schedules that a link is for. */
export function isCoveredBy(link: SitterLink): Sql {
  const locations = locationsOf(link);
  return allOf([sql`collection_id = ${link.collectionId}`, locations && standsIn(locations)]);
}

/** The condition for the chores that the sitter did on a day, and that nobody has dealt with since. */
export const wasDoneBy = ({ id }: SitterLink, day: Day): Sql =>
  sql`done_on = ${day} AND earlier->>'sitterLinkId' = ${id}`;

const byPath = new Intl.Collator('en', { numeric: true });

/** The tasks by location. The order does not depend on what is done, so nothing moves. */
export async function placesOf(ctx: Context, link: SitterLink, today: Day, ids: TaskIds): Promise<Place[]> {
  type Located = SitterTask & { locationId: string | null };
  const ofPlaces = await rows<Located>(
    ctx,
    sql`SELECT id, NULL AS kind, title AS name, note, due_on, repeat, coalesce(first_due_on, due_on) AS first_due_on,
          every_days, season_months, season_every_days, location_id,
          CASE WHEN ${wasDoneBy(link, today)} THEN id END AS undo_id
        FROM chore WHERE id = ANY(ARRAY(${ids.chores})) ORDER BY title, id`,
  );
  const ofPlants = await rows<Located>(
    ctx,
    sql`SELECT task.id, kind, note, due_on, repeat, first_due_on, every_days, season_months, season_every_days,
          plant_id, plant_name AS name, plant.number AS plant_number, location_id,
          EXISTS (SELECT FROM photo WHERE plant_id = plant.id) AS has_photo,
          (SELECT id FROM journal_entry WHERE schedule_id = task.id AND sitter_link_id = ${link.id} AND date = ${today}
            LIMIT 1) AS undo_id
        FROM care_schedule AS task JOIN plant ON plant.id = plant_id WHERE task.id = ANY(ARRAY(${ids.schedules}))
        ORDER BY plant_name, plant_id, kind DESC, task.id`,
  );
  const places = await Promise.all(
    [...groupBy([...ofPlaces, ...ofPlants], (task) => task.locationId ?? '')].map(async ([id, here]) => ({
      path: await loadLocationPath(ctx, id || null),
      tasks: here,
    })),
  );
  return places.sort((a, b) => Number(!a.path) - Number(!b.path) || byPath.compare(a.path ?? '', b.path ?? ''));
}
