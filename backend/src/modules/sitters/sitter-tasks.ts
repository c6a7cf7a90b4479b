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

/** All that a sitter may know of a task and its plant. Pages are built from this, never from the plant itself. */
export interface SitterTask extends Rhythm {
  id: string;
  kind: CareKind;
  note: string | null;
  dueOn: Day;
  plantId: string;
  plantName: string;
  plantNumber: string;
  hasPhoto: boolean;
  /** The entry by which the sitter has done it today. */
  entryId: string | null;
}

export interface Place {
  /** Undefined for the plants that stand nowhere. */
  path: string | undefined;
  tasks: SitterTask[];
}

/** The condition for the schedules that a link is for. */
export function isCoveredBy({ collectionId, locationIds }: SitterLink): Sql {
  return allOf([
    sql`collection_id = ${collectionId}`,
    locationIds && standsIn(locationsFrom(withMergeTargets(locationIds))),
  ]);
}

const byPath = new Intl.Collator('en', { numeric: true });

/** The tasks whose ids a subquery gives, by location. The order does not depend on what is done, so nothing moves. */
export async function placesOf(ctx: Context, link: SitterLink, today: Day, ids: Sql): Promise<Place[]> {
  const tasks = await rows<SitterTask & { locationId: string | null }>(
    ctx,
    sql`SELECT task.id, kind, note, due_on, repeat, first_due_on, every_days, season_months, season_every_days,
          plant_id, plant_name, plant.number AS plant_number, location_id,
          EXISTS (SELECT FROM photo WHERE plant_id = plant.id) AS has_photo,
          (SELECT id FROM journal_entry WHERE schedule_id = task.id AND sitter_link_id = ${link.id} AND date = ${today}
            LIMIT 1) AS entry_id
        FROM care_schedule AS task JOIN plant ON plant.id = plant_id WHERE task.id = ANY(ARRAY(${ids}))
        ORDER BY plant_name, plant_id, kind DESC, task.id`,
  );
  const places = await Promise.all(
    [...groupBy(tasks, (task) => task.locationId ?? '')].map(async ([id, here]) => ({
      path: await loadLocationPath(ctx, id || null),
      tasks: here,
    })),
  );
  return places.sort((a, b) => Number(!a.path) - Number(!b.path) || byPath.compare(a.path ?? '', b.path ?? ''));
}
