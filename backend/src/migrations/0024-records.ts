import { sqlMigration } from '../platform/database/migrate';

export const collectorsRecords = sqlMigration(
  'records-0000000000024',
  `
  CREATE TABLE problem (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    collection_id uuid NOT NULL REFERENCES collection ON DELETE CASCADE,
    archive_key uuid NOT NULL DEFAULT gen_random_uuid(),
    kind text NOT NULL,
    name text NOT NULL,
    note text,
    opened_on date NOT NULL,
    closed_on date,
    created_at timestamptz NOT NULL
  );
  CREATE INDEX ON problem (collection_id);
  CALL record_changes_of('problem', '{archive_key}');

  CREATE TABLE affected_plant (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    collection_id uuid NOT NULL REFERENCES collection ON DELETE CASCADE,
    problem_id uuid NOT NULL REFERENCES problem ON DELETE CASCADE,
    plant_id uuid NOT NULL REFERENCES plant ON DELETE CASCADE,
    is_quarantined boolean NOT NULL DEFAULT false,
    quarantine_id uuid REFERENCES location ON DELETE SET NULL,
    home_id uuid REFERENCES location ON DELETE SET NULL,
    UNIQUE (problem_id, plant_id)
  );
  CREATE INDEX ON affected_plant (collection_id);
  CREATE INDEX ON affected_plant (plant_id);
  CREATE INDEX ON affected_plant (quarantine_id);
  CREATE INDEX ON affected_plant (home_id);
  CALL record_changes_of('affected_plant');

  ALTER TABLE care_schedule ADD affected_plant_id uuid REFERENCES affected_plant ON DELETE CASCADE;
  CREATE INDEX care_schedule_rounds ON care_schedule (affected_plant_id) WHERE affected_plant_id IS NOT NULL;
  `,
);
