import { sqlMigration } from '../platform/database/migrate';

export const importReports = sqlMigration(
  'import-reports-0000000000015',
  `
  ALTER TABLE import_run
    ADD COLUMN file_name text,
    ADD COLUMN author_id uuid REFERENCES account ON DELETE SET NULL,
    ADD COLUMN created integer NOT NULL DEFAULT 0,
    ADD COLUMN updated integer NOT NULL DEFAULT 0,
    ADD COLUMN unchanged integer NOT NULL DEFAULT 0,
    ADD COLUMN headings text[] NOT NULL DEFAULT '{}',
    ADD COLUMN problems jsonb NOT NULL DEFAULT '[]',
    ADD COLUMN problem_rows jsonb NOT NULL DEFAULT '{}',
    ADD COLUMN overwritten_sources jsonb NOT NULL DEFAULT '[]',
    ADD COLUMN completed_ids uuid[] NOT NULL DEFAULT '{}';
  UPDATE import_run SET updated = jsonb_array_length(overwritten),
    created = (SELECT count(*) FROM imported_plant WHERE import_id = import_run.id);

  -- Nothing says whether an earlier plant came in a zip, so one that has any history is taken to have all of it.
  ALTER TABLE imported_plant ADD COLUMN has_history boolean NOT NULL DEFAULT false;
  UPDATE imported_plant SET has_history = TRUE WHERE plant_id IN (
    SELECT plant_id FROM journal_entry UNION SELECT plant_id FROM photo UNION SELECT plant_id FROM care_schedule
    UNION SELECT plant_id FROM sowing UNION SELECT plant_id FROM plant_descent);
  `,
);
