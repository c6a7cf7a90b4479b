import { sqlMigration } from '../platform/database/migrate';

const PLANTED_FROM = 'coalesce(planted_date, first_day_of(planted_about))';

export const livingLists = sqlMigration(
  'living-lists-0000000000034',
  `
  -- My Plants leaves out those that are gone, and must still find a deep page in the index alone.
  DROP INDEX plant_by_number, plant_by_name, plant_by_added, plant_by_changed, plant_by_planted_first, plant_by_planted_last;
  CREATE INDEX plant_by_number ON plant (collection_id, number, id) INCLUDE (status);
  CREATE INDEX plant_by_name ON plant (collection_id, display_name, number, id) INCLUDE (status);
  CREATE INDEX plant_by_added ON plant (collection_id, created_at, number, id) INCLUDE (status);
  CREATE INDEX plant_by_changed ON plant (collection_id, updated_at, number, id) INCLUDE (status);
  CREATE INDEX plant_by_planted_first ON plant (collection_id, ${PLANTED_FROM}, number, id)
    INCLUDE (planted_date, planted_about, status);
  CREATE INDEX plant_by_planted_last ON plant (collection_id, ${PLANTED_FROM} NULLS FIRST, number, id)
    INCLUDE (planted_date, planted_about, status);

  -- It also counts those, under whatever filter it has.
  CREATE INDEX plant_by_loss ON plant (collection_id, id) INCLUDE (status) WHERE status IN ('FINISHED', 'DEAD', 'GIVEN_AWAY', 'MISSING');

  -- Or a value that thousands of plants have is taken to be rare, and all of them are read for one page.
  CREATE STATISTICS field_value_texts (mcv) ON field_id, number, lower(left(text, 100)) FROM field_value;

  DROP INDEX journal_entry_blooms;
  CREATE INDEX journal_entry_blooms ON journal_entry (collection_id, plant_id) INCLUDE (date, ended_on) WHERE kind = 'BLOOM';
  `,
);
