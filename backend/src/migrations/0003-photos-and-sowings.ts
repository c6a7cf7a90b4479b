import { sqlMigration } from '../platform/database/migrate';

export const photosAndSowings = sqlMigration(
  'photos-and-sowings-0000000000003',
  `
  CREATE TABLE discarded_file (key text PRIMARY KEY);
  -- A restore drops the tables and runs this again.
  CREATE OR REPLACE FUNCTION discard_files() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      INSERT INTO discarded_file SELECT unnest(OLD.file_keys) ON CONFLICT DO NOTHING;
      RETURN NULL;
    END
  $$;

  CREATE TABLE photo (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    collection_id uuid NOT NULL REFERENCES collection ON DELETE CASCADE,
    plant_id uuid NOT NULL REFERENCES plant ON DELETE CASCADE,
    taken_on date NOT NULL,
    width integer NOT NULL,
    height integer NOT NULL,
    is_cover boolean NOT NULL,
    file_keys text[] NOT NULL DEFAULT '{}',
    client_key text,
    created_at timestamptz NOT NULL,
    UNIQUE (plant_id, client_key)
  );
  CREATE INDEX ON photo (collection_id);
  CREATE TRIGGER discard_files AFTER DELETE ON photo FOR EACH ROW EXECUTE FUNCTION discard_files();

  CREATE TABLE sowing (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    collection_id uuid NOT NULL REFERENCES collection ON DELETE CASCADE,
    plant_id uuid NOT NULL REFERENCES plant ON DELETE CASCADE,
    sown_on date NOT NULL,
    seeds_sown integer NOT NULL,
    germinated integer,
    created_at timestamptz NOT NULL
  );
  CREATE INDEX ON sowing (collection_id);
  CREATE INDEX ON sowing (plant_id);
  `,
);
