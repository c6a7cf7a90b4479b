import { sqlMigration } from '../platform/database/migrate';

/** For each action in `changes`, how many rows of each table it inserted, updated and deleted. */
const countsIn = (changes: string): string => `
  SELECT collection_id, action_id, jsonb_object_agg(what, count) AS counts FROM (
    SELECT collection_id, action_id, kind || ' ' || table_name AS what, count(*) FROM ${changes} GROUP BY 1, 2, 3
  ) AS each GROUP BY 1, 2`;

export const binAndHistory = sqlMigration(
  'bin-and-history-0000000000018',
  `
  CREATE TABLE bin_item (
    id uuid PRIMARY KEY,
    collection_id uuid NOT NULL REFERENCES collection ON DELETE CASCADE,
    table_name text NOT NULL,
    plant_id uuid,
    stand_in_ids uuid[] NOT NULL,
    action_id uuid NOT NULL,
    deleted_at timestamptz NOT NULL
  );
  CREATE INDEX ON bin_item (collection_id, deleted_at, id);
  CREATE INDEX ON bin_item (plant_id);

  CREATE TABLE bin_row (
    table_name text NOT NULL,
    record_id text NOT NULL,
    item_id uuid NOT NULL REFERENCES bin_item ON DELETE CASCADE,
    record jsonb NOT NULL,
    file_keys text[] NOT NULL DEFAULT '{}',
    PRIMARY KEY (table_name, record_id)
  );
  CREATE INDEX ON bin_row (item_id);
  CREATE TRIGGER discard_files AFTER DELETE ON bin_row
    FOR EACH ROW WHEN (OLD.file_keys <> '{}') EXECUTE FUNCTION discard_files();

  CREATE TABLE bin_link (
    item_id uuid NOT NULL REFERENCES bin_item ON DELETE CASCADE,
    table_name text NOT NULL,
    column_name text NOT NULL,
    record_id text NOT NULL,
    target_id uuid NOT NULL,
    PRIMARY KEY (item_id, table_name, column_name, record_id)
  );

  CREATE TABLE merged_record (id uuid PRIMARY KEY, into_id uuid NOT NULL);

  DROP INDEX change_of_plant;
  CREATE INDEX change_of_plant ON change (plant_id, position) WHERE plant_id IS NOT NULL;
  CREATE INDEX change_of_deleted ON change (record_id) WHERE kind = 'DELETE';

  ALTER TABLE change_action ADD position bigserial, ADD counts jsonb NOT NULL DEFAULT '{}';
  UPDATE change_action AS action SET counts = found.counts FROM (${countsIn('change')}) AS found
    WHERE (action.collection_id, action.id) = (found.collection_id, found.action_id);
  CREATE INDEX change_action_by_time ON change_action (collection_id, at, position);
  CREATE INDEX change_action_by_actor ON change_action (collection_id, actor_name, at, position);

  CREATE OR REPLACE FUNCTION count_changes() RETURNS trigger LANGUAGE plpgsql AS $$
    DECLARE touched record;
    BEGIN
      FOR touched IN ${countsIn('added')} LOOP
        UPDATE change_action SET counts = counts || (
          SELECT jsonb_object_agg(key, value::bigint + coalesce((counts->key)::bigint, 0)) FROM jsonb_each(touched.counts))
        WHERE collection_id = touched.collection_id AND id = touched.action_id;
      END LOOP;
      RETURN NULL;
    END
  $$;
  CREATE TRIGGER count_changes AFTER INSERT ON change REFERENCING NEW TABLE AS added EXECUTE FUNCTION count_changes();
  `,
);
