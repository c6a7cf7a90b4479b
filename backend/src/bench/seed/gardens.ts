import { hashPassword } from '../../modules/accounts/passwords';
import type { Context } from '../../platform/context';
import { withoutForeignKeys, withoutIndexes } from '../../platform/database/loading';
import { execute, sql, type Sql } from '../../platform/database/sql';
import { inTransaction } from '../../platform/database/transaction';
import { idOf } from './ids';
import { recordsOf } from './records';
import { GARDENERS, type Size, USUAL_PLANTS } from './sizes';

export const PASSWORD = 'a password for the benchmark';

const OF_PLANTS = ['plant', 'field_value'];
const OF_CARE = ['qr_code', 'care_schedule', 'journal_entry', 'tally', 'change'];

function gardenTable({ users, plants, largest }: Size): Sql[] {
  const each = Math.ceil((plants - largest - USUAL_PLANTS) / (users - 2));
  return [
    sql`CREATE TEMPORARY TABLE garden (owner integer, plants integer, places integer) ON COMMIT DROP`,
    sql`INSERT INTO garden SELECT owner, plants, 50 + plants / 200 FROM generate_series(1, ${users}::int) AS owner,
        LATERAL (SELECT CASE owner WHEN ${GARDENERS.largest} THEN ${largest}::int
          WHEN ${GARDENERS.usual} THEN ${USUAL_PLANTS}::int ELSE ${each}::int END AS plants) AS size`,
  ];
}

/** The plants of the two collections that are measured. */
const RENAMED_TABLE = sql`CREATE TEMPORARY TABLE renamed ON COMMIT DROP AS SELECT * FROM plant WHERE collection_id IN (
        ${idOf('collection', String(GARDENERS.largest))}, ${idOf('collection', String(GARDENERS.usual))})`;

const gardeners = (passwordHash: string): Sql[] => [
  sql`INSERT INTO collection (id, name, next_plant_number, created_at)
        SELECT ${idOf('collection', 'owner')}, 'Garden ' || owner, plants + 1, now() FROM garden`,
  sql`INSERT INTO account (id, email, email_key, username, password_hash, search_text, is_admin, time_zone,
          home_collection_id, created_at)
        SELECT ${idOf('user', 'owner')}, email, email, 'gardener' || owner, ${passwordHash}, email,
          owner = ${GARDENERS.usual}, 'Europe/London', ${idOf('collection', 'owner')}, now()
        FROM garden, concat('gardener', owner, '@example.org') AS email`,
  sql`INSERT INTO membership SELECT home_collection_id, id, 'OWNER', now() FROM account`,
  sql`INSERT INTO plant_source (id, collection_id, name, name_key, type, created_at, updated_at)
        SELECT ${idOf('source', 'owner', 'at')}, ${idOf('collection', 'owner')}, 'Nursery ' || at, 'nursery ' || at,
          'NURSERY', now(), now() FROM garden, generate_series(0, places - 1) AS at`,
  sql`INSERT INTO location (id, collection_id, parent_id, name, created_at)
        SELECT ${idOf('location', 'owner', 'at')}, ${idOf('collection', 'owner')},
          CASE WHEN at % 10 > 0 THEN ${idOf('location', 'owner', 'at / 10 * 10')} END, 'Bed ' || at, now()
        FROM garden, generate_series(0, places - 1) AS at`,
];

/**
 * Plants are stored in the order of three years' additions, so a collection's rows are scattered as on a real server.
 * A few varieties are grown by many and most by few.
 */
const PLANTS = [
  sql`SELECT setseed(0.5)`,
  sql`CREATE TEMPORARY TABLE liked ON COMMIT DROP AS
      SELECT row_number() OVER (ORDER BY popularity DESC, md5(search_text))::int AS liking, id, primary_common_name,
        split_part(search_text, '|', 2) AS folded_name FROM plant_variety`,
  sql`CREATE TEMPORARY TABLE arrival ON COMMIT DROP AS
      SELECT owner, at, places, now() - interval '3 years' * (1 - (at - random()) / plants) AS added,
        floor(power((SELECT count(*) FROM liked), random()))::int AS liking
      FROM garden, generate_series(1, plants) AS at`,
  sql`ANALYZE liked, arrival`,
  sql`INSERT INTO plant (id, collection_id, number, display_name, plant_variety_id, source_id, location_id, planted_date,
        quantity, status, notes, is_public, tags, search_text, created_at, updated_at)
      SELECT ${idOf('plant', 'owner', 'at')}, ${idOf('collection', 'owner')}, at, primary_common_name, liked.id,
        ${idOf('source', 'owner', 'at % places')}, ${idOf('location', 'owner', 'at * 7 % places')},
        CASE WHEN at % 5 > 0 THEN added::date - at % 90 END, 1,
        CASE WHEN at % 10 = 0 THEN 'DEAD' WHEN at % 10 = 1 THEN 'DORMANT' WHEN at % 20 = 4 THEN 'SEED' ELSE 'GROWING' END,
        CASE WHEN at % 3 = 0 THEN 'Repotted in spring' END, TRUE, ARRAY['batch' || at % 20],
        concat(folded_name, chr(10), at, CASE WHEN at % 3 = 0 THEN ' repotted in spring' END, ' batch', at % 20),
        date_trunc('second', added), date_trunc('second', added)
      FROM arrival JOIN liked USING (liking) ORDER BY added`,
  sql`ANALYZE plant`,
  RENAMED_TABLE,
  // Nine in ten of those have a price and a medium.
  sql`INSERT INTO field (collection_id, name, kind, position) SELECT DISTINCT collection_id, name, kind, position
      FROM renamed, (VALUES ('Price', 'MONEY', 1), ('Medium', 'TEXT', 2)) AS own (name, kind, position)`,
  sql`INSERT INTO field_value (plant_id, field_id, plant_number, text, number)
      SELECT renamed.id, field.id, number, CASE kind WHEN 'MONEY' THEN price::text ELSE 'Mix ' || number::int % 7 END,
        CASE kind WHEN 'MONEY' THEN price END
      FROM renamed JOIN field USING (collection_id), LATERAL (SELECT number::int * 37 % 997 / 10.0::float8 AS price) AS paid
      WHERE number::int % 10 <> 3`,
  sql`UPDATE plant SET extra_fields = own.extra_fields FROM (
        SELECT plant_id, jsonb_agg(jsonb_build_object('name', name, 'value', text) ORDER BY position) AS extra_fields
        FROM field_value JOIN field ON field.id = field_id GROUP BY plant_id) AS own WHERE plant.id = plant_id`,
];

/** Each plant has a code, a schedule and three journal entries. */
const CARE = [
  sql`INSERT INTO qr_code (id, collection_id, plant_id, attached_at, created_at)
      SELECT upper(left(md5(id::text), 16)), collection_id, id, created_at, created_at FROM plant`,
  sql`INSERT INTO care_schedule (collection_id, plant_id, kind, repeat, first_due_on, every_days, counts_from,
        started_at, due_on)
      SELECT collection_id, id, 'WATER', 'INTERVAL', created_at::date, 7 + number::int % 3 * 7, created_at::date,
        created_at, current_date - 3 + number::int % 14 FROM plant`,
  sql`INSERT INTO journal_entry (collection_id, plant_id, kind, date, amount, unit, created_at)
      SELECT collection_id, id, kind, written::date, CASE kind WHEN 'HARVEST' THEN number::int % 900 + 1 END,
        CASE kind WHEN 'HARVEST' THEN 'G' END, written
      FROM plant, generate_series(1, 3) AS third,
        LATERAL (SELECT created_at + (now() - created_at) * third / 4 AS written,
          (ARRAY['WATER', 'FEED', CASE WHEN number::int % 10 = 2 THEN 'HARVEST' ELSE 'WATER' END])[third] AS kind) AS entry`,
];

/** Each plant that is measured was once renamed, in an action of its own. */
const RENAMES = [
  sql`INSERT INTO change_action (collection_id, id, at, name, way, actor_name)
      SELECT collection_id, id, created_at, 'updatePlant', 'APP',
        CASE WHEN number::int % 10 = 0 THEN 'a helper' ELSE 'the owner' END FROM renamed`,
  sql`INSERT INTO change (collection_id, action_id, table_name, record_id, plant_id, kind, before, after)
      SELECT collection_id, id, 'plant', id, id, 'UPDATE', '{"display_name": "Seedling"}',
        jsonb_build_object('display_name', display_name) FROM renamed`,
];

export async function seedGardens(ctx: Context, size: Size): Promise<void> {
  const run = (statements: Sql[]): Promise<void> =>
    inTransaction(ctx, async (tx) => {
      for (const statement of statements) await execute(tx, statement);
    });
  const garden = gardenTable(size);
  await run([...garden, ...gardeners(await hashPassword(PASSWORD))]);

  // One statement fills each table, so its tallies are whole.
  await execute(ctx, sql`ALTER TABLE tally ALTER is_added_up SET DEFAULT true`);
  await withoutForeignKeys(ctx, [...OF_PLANTS, ...OF_CARE], async () => {
    let indexing: Promise<void> | undefined;
    await withoutIndexes(ctx, OF_CARE, async () => {
      // The plants' indexes take as long as the care and its indexes, so they are built on a second connection meanwhile.
      await new Promise<void>((resolve, reject) => {
        indexing = withoutIndexes(ctx, OF_PLANTS, () => run([...garden, ...PLANTS]).then(resolve));
        indexing.catch(reject);
      });
      await run(CARE);
    });
    await indexing;
  });
  await execute(ctx, sql`ALTER TABLE tally ALTER is_added_up SET DEFAULT false`);
  await run([...garden, RENAMED_TABLE, ...RENAMES, ...recordsOf(size)]);
}
