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

  CREATE TABLE plant_cross (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    collection_id uuid NOT NULL REFERENCES collection ON DELETE CASCADE,
    archive_key uuid NOT NULL DEFAULT gen_random_uuid(),
    seed_parent_id uuid REFERENCES plant ON DELETE SET NULL,
    seed_parent_name text NOT NULL,
    pollen_parent_id uuid REFERENCES plant ON DELETE SET NULL,
    pollen_parent_name text NOT NULL,
    pollinated_on date,
    harvested_on date,
    note text,
    created_at timestamptz NOT NULL
  );
  CREATE INDEX ON plant_cross (collection_id);
  CREATE INDEX ON plant_cross (seed_parent_id);
  CREATE INDEX ON plant_cross (pollen_parent_id);
  CALL record_changes_of('plant_cross', '{archive_key}');

  CREATE OR REPLACE FUNCTION rename_parent() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      UPDATE plant_cross SET seed_parent_name = NEW.display_name WHERE seed_parent_id = NEW.id;
      UPDATE plant_cross SET pollen_parent_name = NEW.display_name WHERE pollen_parent_id = NEW.id;
      RETURN NULL;
    END
  $$;
  CREATE TRIGGER rename_parent AFTER UPDATE OF display_name ON plant
    FOR EACH ROW WHEN (OLD.display_name <> NEW.display_name) EXECUTE FUNCTION rename_parent();

  CREATE TABLE seedling (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    collection_id uuid NOT NULL REFERENCES collection ON DELETE CASCADE,
    cross_id uuid NOT NULL REFERENCES plant_cross ON DELETE CASCADE,
    plant_id uuid NOT NULL UNIQUE REFERENCES plant ON DELETE CASCADE
  );
  CREATE INDEX ON seedling (collection_id);
  CREATE INDEX ON seedling (cross_id);
  CALL record_changes_of('seedling');

  CREATE TABLE wish (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    collection_id uuid NOT NULL REFERENCES collection ON DELETE CASCADE,
    archive_key uuid NOT NULL DEFAULT gen_random_uuid(),
    name text COLLATE human NOT NULL,
    plant_variety_id uuid REFERENCES plant_variety ON DELETE SET NULL,
    source_id uuid REFERENCES plant_source ON DELETE SET NULL,
    note text,
    created_at timestamptz NOT NULL
  );
  CREATE INDEX ON wish (collection_id);
  CREATE INDEX ON wish (plant_variety_id);
  CREATE INDEX ON wish (source_id);
  CALL record_changes_of('wish', '{archive_key}');

  ALTER TABLE journal_entry ADD ended_on date;
  CREATE INDEX journal_entry_blooms ON journal_entry (collection_id, plant_id) WHERE kind = 'BLOOM';

  -- Gives the words that foldText gives, for text that has no folded copy. A property test holds it to that.
  CREATE OR REPLACE FUNCTION fold_words(given text) RETURNS text LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE AS $$
    SELECT CASE WHEN octet_length(given) = length(given) THEN translate(lower(given COLLATE "C"), chr(96), chr(39))
    ELSE replace(replace(replace(replace(translate(
      regexp_replace(
        lower(normalize(translate(given, '‘’‚‛´ʼ“”„‟' || chr(96), repeat(chr(39), 6) || repeat('"', 4) || chr(39)), NFKD) COLLATE human),
        '[\\u0300-\\u036f]', '', 'g'),
      'øłđðıς×', 'olddiσx'), 'ß', 'ss'), 'æ', 'ae'), 'œ', 'oe'), 'þ', 'th') COLLATE "C" END
  $$;
  `,
);
