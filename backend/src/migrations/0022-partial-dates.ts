import { sqlMigration } from '../platform/database/migrate';

export const partialDates = sqlMigration(
  'partial-dates-0000000000022',
  `
  ALTER TABLE plant ADD planted_about text, ADD acquired_date text, ADD former_names text[] NOT NULL DEFAULT '{}';
  ALTER TABLE collection ADD number_pattern text;

  -- The first day of "2019", "2021-03?" or "2021-03-04".
  CREATE OR REPLACE FUNCTION first_day_of(partial text) RETURNS date LANGUAGE sql IMMUTABLE STRICT AS $$
    SELECT make_date(left(partial, 4)::int, coalesce(nullif(substr(partial, 6, 2), '')::int, 1),
      coalesce(nullif(substr(partial, 9, 2), '')::int, 1))
  $$;
  DROP INDEX plant_by_planted_first, plant_by_planted_last;
  CREATE INDEX plant_by_planted_first ON plant (collection_id, coalesce(planted_date, first_day_of(planted_about)), number, id)
    INCLUDE (planted_date, planted_about);
  CREATE INDEX plant_by_planted_last
    ON plant (collection_id, coalesce(planted_date, first_day_of(planted_about)) NULLS FIRST, number, id)
    INCLUDE (planted_date, planted_about);

  CREATE OR REPLACE FUNCTION move_revision() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      INSERT INTO tally (collection_id, facet, label, count)
      VALUES (NEW.collection_id, 'revision', TG_ARGV[0], 1 + floor(random() * 1e9)::bigint);
      RETURN NULL;
    END
  $$;
  CREATE TRIGGER move_revision AFTER UPDATE ON plant FOR EACH ROW
    WHEN (OLD.planted_about IS DISTINCT FROM NEW.planted_about) EXECUTE FUNCTION move_revision('plants');
  CREATE TRIGGER move_revision AFTER UPDATE ON field FOR EACH ROW EXECUTE FUNCTION move_revision('edits');
  `,
);
