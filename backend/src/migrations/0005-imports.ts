import { sqlMigration } from '../platform/database/migrate';

export const imports = sqlMigration(
  'imports-0000000000005',
  `
  CREATE TABLE import_run (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    collection_id uuid NOT NULL REFERENCES collection ON DELETE CASCADE,
    source_ids uuid[] NOT NULL,
    location_ids uuid[] NOT NULL,
    overwritten jsonb NOT NULL,
    created_at timestamptz NOT NULL
  );
  CREATE INDEX ON import_run (collection_id);

  CREATE TABLE imported_plant (
    plant_id uuid PRIMARY KEY REFERENCES plant ON DELETE CASCADE,
    import_id uuid NOT NULL REFERENCES import_run ON DELETE CASCADE,
    row_key text NOT NULL
  );
  CREATE INDEX ON imported_plant (import_id);
  `,
);
