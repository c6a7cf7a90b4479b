import { sqlMigration } from '../platform/database/migrate';

const NO_COLLECTION = `'00000000-0000-0000-0000-000000000000'::uuid`;

export const changes = sqlMigration(
  'changes-0000000000014',
  `
  CREATE TABLE change_action (
    collection_id uuid NOT NULL,
    id uuid NOT NULL,
    at timestamptz NOT NULL,
    name text,
    way text NOT NULL,
    actor_id uuid,
    actor_name text,
    token_name text,
    PRIMARY KEY (collection_id, id)
  );
  CREATE TABLE change (
    collection_id uuid NOT NULL,
    action_id uuid NOT NULL,
    position bigserial,
    table_name text NOT NULL,
    record_id text NOT NULL,
    plant_id uuid,
    kind text NOT NULL,
    before jsonb,
    after jsonb,
    PRIMARY KEY (collection_id, action_id, position)
  );
  CREATE INDEX change_of_plant ON change (plant_id) WHERE plant_id IS NOT NULL;

  -- Its statement is planned each time, since a plan that was made for one row would be quadratic for thousands.
  CREATE OR REPLACE FUNCTION record_changes() RETURNS trigger LANGUAGE plpgsql AS $$
    DECLARE
      collection_of text := TG_ARGV[0];
      plant_of text := TG_ARGV[1];
      key text[] := TG_ARGV[2];
      left_out text[] := TG_ARGV[3];
      action jsonb := nullif(current_setting('sprigbook.action', true), '');
      is_shared boolean := collection_of = 'NULL';
    BEGIN
      -- A catalogue that the server loads is nobody's change, and may have a million rows.
      IF is_shared AND action->>'actor_id' IS NULL THEN RETURN NULL; END IF;
      IF TG_OP = 'DELETE' THEN PERFORM FROM removed LIMIT 1; ELSE PERFORM FROM added LIMIT 1; END IF;
      IF NOT FOUND THEN RETURN NULL; END IF;

      action := coalesce(action, jsonb_build_object('id', gen_random_uuid(), 'at', now(), 'way', 'SERVER'));
      EXECUTE format(
        'WITH recorded AS (
          INSERT INTO change (collection_id, action_id, table_name, record_id, plant_id, kind, before, after)
          SELECT coalesce(%1$s, $5), ($1->>''id'')::uuid, $2, it.%2$I, %3$s, $3, %4$s RETURNING collection_id
        )
        INSERT INTO change_action (collection_id, id, at, name, way, actor_id, actor_name, token_name)
        SELECT touched.collection_id, id, at, name, way, actor_id,
          coalesce(actor_name, (SELECT username FROM account WHERE id = actor_id)), token_name
        FROM (SELECT DISTINCT collection_id FROM recorded) AS touched, jsonb_populate_record(NULL::change_action, $1)
        ON CONFLICT DO NOTHING',
        collection_of, key[cardinality(key)], plant_of,
        CASE TG_OP
          WHEN 'INSERT' THEN 'NULL, NULL FROM added AS it'
          WHEN 'DELETE' THEN 'to_jsonb(it) - $4, NULL FROM removed AS it'
          ELSE format('before, after FROM added AS it JOIN removed AS was USING (%s), LATERAL (
            SELECT jsonb_object_agg(key, earlier.value) AS before, jsonb_object_agg(key, later.value) AS after
            FROM jsonb_each(to_jsonb(was) - $4) AS earlier JOIN jsonb_each(to_jsonb(it)) AS later USING (key)
            WHERE earlier.value <> later.value HAVING count(*) > 0) AS difference', array_to_string(key, ', '))
        -- A row with no collection leaves no record, and so neither does what goes with its collection.
        END || CASE WHEN is_shared THEN '' ELSE format(' WHERE %s IN (SELECT id FROM collection)', collection_of) END
      ) USING action, TG_TABLE_NAME, TG_OP, left_out, ${NO_COLLECTION};
      RETURN NULL;
    END
  $$;

  -- Starts recording a table, or changes how. "collection_of" and "plant_of" are expressions on the row "it".
  CREATE OR REPLACE PROCEDURE record_changes_of(
    recorded regclass, left_out text[] DEFAULT '{}', plant_of text DEFAULT NULL, collection_of text DEFAULT 'it.collection_id'
  ) LANGUAGE plpgsql AS $$
    DECLARE
      key text[] := ARRAY(SELECT attname FROM pg_index JOIN pg_attribute ON attrelid = indrelid AND attnum = ANY(indkey)
        WHERE indrelid = recorded AND indisprimary ORDER BY attnum);
      event record;
    BEGIN
      plant_of := coalesce(plant_of, (SELECT 'it.plant_id' FROM pg_attribute WHERE attrelid = recorded AND attname = 'plant_id'), 'NULL');
      FOR event IN VALUES ('insert', 'NEW TABLE AS added'), ('delete', 'OLD TABLE AS removed'),
        ('update', 'NEW TABLE AS added OLD TABLE AS removed')
      LOOP
        EXECUTE format(
          'CREATE OR REPLACE TRIGGER record_%1$s AFTER %1$s ON %2$s REFERENCING %3$s EXECUTE FUNCTION record_changes(%4$L, %5$L, %6$L, %7$L)',
          event.column1, recorded, event.column2, collection_of, plant_of, key, left_out);
      END LOOP;
    END
  $$;

  CALL record_changes_of('collection', '{next_plant_number, public_id}', collection_of => 'it.id');
  CALL record_changes_of('membership');
  CALL record_changes_of('location');
  CALL record_changes_of('plant_source', '{name_key, updated_at}');
  CALL record_changes_of('plant', '{search_text, version, updated_at}', plant_of => 'it.id');
  -- A blank or a gift's code is a secret until it leads to a plant.
  CALL record_changes_of('qr_code', '{printed_at}',
    collection_of => 'CASE WHEN num_nonnulls(it.plant_id, it.source_id) > 0 THEN it.collection_id END');
  CALL record_changes_of('photo', '{file_keys, client_key}');
  CALL record_changes_of('journal_entry');
  CALL record_changes_of('care_schedule', '{plant_name, plant_status, due_on, is_finished, earlier_deferral}');
  CALL record_changes_of('sowing');
  CALL record_changes_of('gift', '{qr_code_id}');
  CALL record_changes_of('journal_photo',
    plant_of => 'coalesce((SELECT plant_id FROM photo WHERE id = it.photo_id), (SELECT plant_id FROM journal_entry WHERE id = it.entry_id))',
    collection_of => 'coalesce((SELECT collection_id FROM photo WHERE id = it.photo_id), (SELECT collection_id FROM journal_entry WHERE id = it.entry_id))');
  CALL record_changes_of('genus', '{name_key}', collection_of => 'NULL');
  CALL record_changes_of('species', '{name_key}', collection_of => 'NULL');
  CALL record_changes_of('plant_variety', '{name_key, search_text, search_words, search_rank, edited_at}', collection_of => 'NULL');
  CALL record_changes_of('badge', collection_of => 'NULL');

  CREATE OR REPLACE FUNCTION erase_changes() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      DELETE FROM change WHERE collection_id = OLD.id;
      DELETE FROM change_action WHERE collection_id = OLD.id;
      RETURN NULL;
    END
  $$;
  CREATE TRIGGER erase_changes AFTER DELETE ON collection FOR EACH ROW EXECUTE FUNCTION erase_changes();
  `,
);
