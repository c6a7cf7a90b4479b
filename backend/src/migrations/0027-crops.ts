import { sqlMigration } from '../platform/database/migrate';

export const crops = sqlMigration(
  'crops-0000000000027',
  `
  ALTER TABLE collection ADD last_frost text, ADD first_frost text, ADD is_frost_free boolean NOT NULL DEFAULT false;

  CREATE TABLE own_crop (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    collection_id uuid NOT NULL REFERENCES collection ON DELETE CASCADE,
    archive_key uuid NOT NULL DEFAULT gen_random_uuid(),
    plant_variety_id uuid REFERENCES plant_variety ON DELETE SET NULL,
    timings text,
    days_to_germination integer,
    days_to_harvest integer,
    harvest_weeks integer,
    spacing_cm integer,
    seed_life_years integer,
    is_tender boolean,
    UNIQUE (collection_id, plant_variety_id)
  );
  CREATE INDEX ON own_crop (plant_variety_id);
  CALL record_changes_of('own_crop', '{archive_key}');
  `,
);
