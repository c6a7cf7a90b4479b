import { sqlMigration } from '../platform/database/migrate';

export const season = sqlMigration(
  'season-0000000000028',
  `
  ALTER TABLE plant ADD packet_year integer, ADD sow_by text, ADD seed_stock text;
  CREATE INDEX plant_by_packet ON plant (collection_id, display_name) WHERE status = 'SEED';

  ALTER TABLE sowing ADD is_test boolean NOT NULL DEFAULT false, ADD stock_taken text,
    ADD seedling_ids uuid[] NOT NULL DEFAULT '{}', ADD entry_id uuid;
  CALL record_changes_of('sowing', '{stock_taken,seedling_ids,entry_id}');

  CREATE TABLE planned_sowing (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    collection_id uuid NOT NULL REFERENCES collection ON DELETE CASCADE,
    archive_key uuid NOT NULL DEFAULT gen_random_uuid(),
    name text COLLATE human NOT NULL,
    plant_variety_id uuid REFERENCES plant_variety ON DELETE SET NULL,
    packet_id uuid REFERENCES plant ON DELETE SET NULL,
    location_id uuid REFERENCES location ON DELETE SET NULL,
    quantity integer NOT NULL,
    note text,
    sow_on date NOT NULL,
    plant_out_on date,
    harvest_from date,
    harvest_to date,
    last_frost text,
    first_frost text,
    sown_on date,
    planted_out_on date,
    harvest_began_on date,
    snoozed_until date,
    is_dropped boolean NOT NULL DEFAULT false,
    sowing_id uuid,
    before_planting jsonb,
    created_at timestamptz NOT NULL
  );
  CREATE INDEX ON planned_sowing (collection_id, sow_on);
  CREATE INDEX ON planned_sowing (plant_variety_id);
  CREATE INDEX ON planned_sowing (packet_id);
  CREATE INDEX ON planned_sowing (location_id);
  CALL record_changes_of('planned_sowing', '{archive_key,sowing_id,before_planting}');

  CREATE TABLE planned_plant (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    collection_id uuid NOT NULL REFERENCES collection ON DELETE CASCADE,
    planned_sowing_id uuid NOT NULL REFERENCES planned_sowing ON DELETE CASCADE,
    plant_id uuid NOT NULL UNIQUE REFERENCES plant ON DELETE CASCADE
  );
  CREATE INDEX ON planned_plant (collection_id);
  CREATE INDEX ON planned_plant (planned_sowing_id);
  CALL record_changes_of('planned_plant');
  `,
);
