import { sqlMigration } from '../platform/database/migrate';

export const season = sqlMigration(
  'season-0000000000028',
  `
  ALTER TABLE plant ADD packet_year integer, ADD sow_by text, ADD seed_stock text;
  CREATE INDEX plant_by_packet ON plant (collection_id, display_name) WHERE status = 'SEED';

  ALTER TABLE sowing ADD is_test boolean NOT NULL DEFAULT false, ADD stock_taken text,
    ADD seedling_ids uuid[] NOT NULL DEFAULT '{}', ADD entry_id uuid;
  CALL record_changes_of('sowing', '{stock_taken,seedling_ids,entry_id}');
  `,
);
