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

  -- The bloom calendar's years and counts read every bloom, so they are remembered until one changes.
  CREATE OR REPLACE FUNCTION move_revision() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      INSERT INTO tally (collection_id, facet, label, count)
      VALUES (coalesce(NEW.collection_id, OLD.collection_id), 'revision', TG_ARGV[0], 1 + floor(random() * 1e9)::bigint);
      RETURN NULL;
    END
  $$;
  CREATE TRIGGER bloom_added AFTER INSERT ON journal_entry FOR EACH ROW
    WHEN (NEW.kind = 'BLOOM') EXECUTE FUNCTION move_revision('blooms');
  CREATE TRIGGER bloom_changed AFTER UPDATE ON journal_entry FOR EACH ROW
    WHEN ('BLOOM' IN (OLD.kind, NEW.kind)) EXECUTE FUNCTION move_revision('blooms');
  CREATE TRIGGER bloom_removed AFTER DELETE ON journal_entry FOR EACH ROW
    WHEN (OLD.kind = 'BLOOM') EXECUTE FUNCTION move_revision('blooms');
  INSERT INTO tally (collection_id, facet, label, count)
  SELECT collection_id, 'revision', 'blooms', 1 + floor(random() * 1e9)::bigint
  FROM journal_entry WHERE kind = 'BLOOM' GROUP BY 1;
  `,
);
