// What the two measured collections hold besides plants and care. It reads the temporary tables of `gardens.ts`.
import { sql, type Sql } from '../../platform/database/sql';
import { idOf } from './ids';
import { GARDENERS, type Size } from './sizes';

/** One row for each of their locations, with a plant that stands for whatever the place needs one for. */
const PLACES = sql`CREATE TEMPORARY TABLE place ON COMMIT DROP AS
  SELECT at, places, ${idOf('location', 'owner', 'at')} AS id, collection_id, renamed.id AS plant_id, display_name,
    plant_variety_id
  FROM garden CROSS JOIN generate_series(0, places - 1) AS at
  JOIN renamed ON renamed.id = ${idOf('plant', 'owner', 'at * 10 + 4')}
  WHERE owner IN (${GARDENERS.largest}, ${GARDENERS.usual})`;

/** Each plant, with its number as `nth` and the `at` of one of its collection's places as `lot`. */
const NUMBERED = sql`(SELECT renamed.*, number::int AS nth, number::int / 20 % places AS lot
  FROM renamed JOIN place USING (collection_id) WHERE at = 0) AS plant`;

const OF_A_COLLECTOR = [
  sql`INSERT INTO plant_view (collection_id, name, address)
      SELECT collection_id, 'Batch ' || at, 'tag=batch' || at FROM place WHERE at < 10`,
  sql`INSERT INTO problem (id, collection_id, kind, name, opened_on, closed_on, created_at)
      SELECT ${idOf('problem', 'collection_id', 'at')}, collection_id, 'PEST', 'Aphids ' || at, current_date - 30 - at,
        CASE WHEN at % 5 > 0 THEN current_date - at END, now() FROM place`,
  sql`INSERT INTO affected_plant (collection_id, problem_id, plant_id)
      SELECT collection_id, ${idOf('problem', 'collection_id', 'lot')}, id FROM ${NUMBERED} WHERE nth % 20 = 5`,
  sql`INSERT INTO plant_cross (id, collection_id, seed_parent_id, seed_parent_name, pollen_parent_name, pollinated_on,
        created_at)
      SELECT ${idOf('cross', 'collection_id', 'at')}, collection_id, plant_id, display_name, 'A neighbour''s',
        current_date - at, now() FROM place`,
  sql`INSERT INTO seedling (collection_id, cross_id, plant_id)
      SELECT collection_id, ${idOf('cross', 'collection_id', 'lot')}, id FROM ${NUMBERED} WHERE nth % 20 = 6`,
  sql`INSERT INTO journal_entry (collection_id, plant_id, kind, date, ended_on, created_at)
      SELECT collection_id, id, 'BLOOM', created_at::date, least(current_date, created_at::date + nth % 50), created_at
      FROM ${NUMBERED} WHERE nth % 10 = 7`,
  sql`INSERT INTO reading (collection_id, plant_id, name, hour, unit, value)
      SELECT collection_id, plant_id, 'moisture', date_trunc('hour', now()) - ago * interval '1 hour', '%', 20 + ago % 60
      FROM place, generate_series(0, 30 * 24) AS ago WHERE at % 10 = 0`,
  // Each was like a plant that is still there, and went in the action that renamed that one.
  sql`INSERT INTO bin_item (id, collection_id, table_name, stand_in_ids, action_id, deleted_at)
      SELECT ${idOf('binned', 'id')}, collection_id, 'plant', '{}', id, now() - nth * interval '10 seconds'
      FROM ${NUMBERED} WHERE nth % 20 = 8`,
  sql`INSERT INTO bin_row (table_name, record_id, item_id, record)
      SELECT 'plant', item.id, item.id, to_jsonb(renamed) || jsonb_build_object('id', item.id)
      FROM bin_item AS item JOIN renamed ON renamed.id = action_id`,
];

const OF_THE_GROUND = [
  sql`UPDATE collection SET last_frost = '04-20', first_frost = '10-20' WHERE id IN (SELECT collection_id FROM place)`,
  sql`UPDATE location SET is_bed = TRUE, length_cm = 600, width_cm = 120
      WHERE id IN (SELECT id FROM place WHERE at % 10 > 0)`,
  sql`INSERT INTO past_crop (collection_id, location_id, year, name, plant_variety_id)
      SELECT collection_id, id, extract(year FROM now()) - ago, display_name, plant_variety_id
      FROM place, generate_series(1, 3) AS ago`,
  sql`INSERT INTO planned_sowing (collection_id, name, plant_variety_id, location_id, quantity, sow_on, plant_out_on,
        harvest_from, harvest_to, created_at)
      SELECT collection_id, display_name, plant_variety_id, id, 20, sown, sown + 30, sown + 90, sown + 120, now()
      FROM place, LATERAL (SELECT current_date + at % 50 AS sown) AS planned`,
  sql`INSERT INTO chore (collection_id, location_id, title, repeat, every_days, first_due_on, due_on, created_at)
      SELECT collection_id, id, 'Weed', 'INTERVAL', 14, current_date - 14, current_date - 3 + at % 14, now() FROM place`,
  sql`INSERT INTO location_note (collection_id, location_id, date, note, created_at)
      SELECT collection_id, id, current_date - 30 * ago, 'Mulched', now() FROM place, generate_series(1, 12) AS ago`,
  sql`INSERT INTO map_shape (collection_id, location_id, corners)
      SELECT collection_id, id, (SELECT jsonb_agg(jsonb_build_object('x', (at + x) / places::float8, 'y', y))
        FROM (VALUES (0, 0), (1, 0), (1, 1), (0, 1)) AS corner (x, y)) FROM place`,
  sql`INSERT INTO plant_position (collection_id, plant_id, pin, placed_at)
      SELECT collection_id, id, jsonb_build_object('x', nth % 997 / 997.0, 'y', nth % 101 / 101.0), now()
      FROM ${NUMBERED} WHERE nth % 10 = 9`,
  sql`INSERT INTO stock_take (collection_id, location_id, name, opened_on)
      SELECT collection_id, id, 'Bed ' || at, current_date FROM place WHERE at % 10 = 3`,
  sql`INSERT INTO sighting (collection_id, plant_id, stock_take_id, location_id, is_found, date, checked_at)
      SELECT plant.collection_id, plant.id, stock_take.id, location_id, TRUE, current_date, now()
      FROM ${NUMBERED} JOIN stock_take USING (location_id) WHERE nth % 3 > 0`,
];

const INBOX = sql`INSERT INTO photo (collection_id, taken_on, width, height, is_cover, bytes, digest, label_code, created_at)
  SELECT collection_id, current_date - at / 10, 4000, 3000, FALSE, 500000, md5(concat(id, shot)),
    CASE shot WHEN 1 THEN (SELECT id FROM qr_code WHERE plant_id = place.plant_id) END, now() + shot * interval '1 ms'
  FROM place, generate_series(1, 4) AS shot`;

export const recordsOf = ({ hasInbox }: Size): Sql[] => [
  PLACES,
  sql`ANALYZE place, renamed`,
  ...OF_A_COLLECTOR,
  ...OF_THE_GROUND,
  ...(hasInbox ? [INBOX] : []),
];
