import { sqlMigration } from '../platform/database/migrate';

export const longLists = sqlMigration(
  'long-lists-0000000000007',
  `
  CREATE EXTENSION IF NOT EXISTS pg_trgm;
  CREATE EXTENSION IF NOT EXISTS btree_gin;

  -- A plant is also found by its variety's names and its source's: lines three and four of its search text.
  CREATE OR REPLACE FUNCTION complete_search_text() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      NEW.search_text := concat(
        split_part(NEW.search_text, chr(10), 1), chr(10), split_part(NEW.search_text, chr(10), 2), chr(10),
        (SELECT search_text FROM plant_variety WHERE id = NEW.plant_variety_id), chr(10),
        (SELECT name_key FROM plant_source WHERE id = NEW.source_id));
      RETURN NEW;
    END
  $$;
  CREATE TRIGGER complete_search_text BEFORE INSERT OR UPDATE ON plant
    FOR EACH ROW EXECUTE FUNCTION complete_search_text();

  CREATE OR REPLACE FUNCTION touch_plants() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      EXECUTE format('UPDATE plant SET search_text = search_text WHERE %I = $1', TG_ARGV[0]) USING NEW.id;
      RETURN NULL;
    END
  $$;
  CREATE TRIGGER touch_plants AFTER UPDATE ON plant_variety
    FOR EACH ROW WHEN (OLD IS DISTINCT FROM NEW) EXECUTE FUNCTION touch_plants('plant_variety_id');
  CREATE TRIGGER touch_plants AFTER UPDATE ON plant_source
    FOR EACH ROW WHEN (OLD.name_key <> NEW.name_key) EXECUTE FUNCTION touch_plants('source_id');

  DROP INDEX plant_collection_id_created_at_idx, plant_collection_id_display_name_idx, plant_collection_id_number_idx;
  UPDATE plant SET search_text = search_text;
  CREATE INDEX plant_by_number ON plant (collection_id, number, id);
  CREATE INDEX plant_by_name ON plant (collection_id, display_name, number, id);
  CREATE INDEX plant_by_added ON plant (collection_id, created_at, number, id);
  CREATE INDEX plant_by_changed ON plant (collection_id, updated_at, number, id);
  -- Undated plants come last in either direction, which one index cannot serve.
  CREATE INDEX plant_by_planted_first ON plant (collection_id, planted_date, number, id);
  CREATE INDEX plant_by_planted_last ON plant (collection_id, planted_date NULLS FIRST, number, id);
  -- Every search reads the whole list of pending entries, so it is kept short.
  CREATE INDEX plant_by_text ON plant USING gin (collection_id, search_text gin_trgm_ops)
    WITH (gin_pending_list_limit = 512);

  -- Tasks are chosen by their plant's status and sorted by its name, so they carry a copy of both.
  ALTER TABLE care_schedule ADD plant_name text COLLATE human, ADD plant_status text;
  DROP INDEX care_schedule_collection_id_due_on_idx;
  UPDATE care_schedule SET plant_name = display_name, plant_status = status FROM plant WHERE plant.id = plant_id;
  ALTER TABLE care_schedule ALTER plant_name SET NOT NULL, ALTER plant_status SET NOT NULL;
  CREATE INDEX care_schedule_by_due_day ON care_schedule (collection_id, due_on, plant_name, id)
    INCLUDE (plant_status, is_finished);

  CREATE OR REPLACE FUNCTION copy_plant_to_schedule() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      SELECT display_name, status INTO NEW.plant_name, NEW.plant_status FROM plant WHERE id = NEW.plant_id;
      RETURN NEW;
    END
  $$;
  CREATE TRIGGER copy_plant BEFORE INSERT OR UPDATE ON care_schedule
    FOR EACH ROW EXECUTE FUNCTION copy_plant_to_schedule();

  CREATE OR REPLACE FUNCTION touch_schedules() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      UPDATE care_schedule SET plant_name = plant_name WHERE plant_id = NEW.id;
      RETURN NULL;
    END
  $$;
  CREATE TRIGGER touch_schedules AFTER UPDATE ON plant FOR EACH ROW
    WHEN (OLD.display_name <> NEW.display_name OR OLD.status <> NEW.status) EXECUTE FUNCTION touch_schedules();

  DROP INDEX journal_entry_collection_id_date_idx;
  CREATE INDEX journal_entry_by_day ON journal_entry (collection_id, date DESC, created_at DESC, kind, id);
  CREATE INDEX journal_entry_harvests ON journal_entry (collection_id) WHERE kind = 'HARVEST';

  CREATE INDEX account_by_username ON account (username COLLATE human, id);
  CREATE INDEX genus_by_name ON genus (ltrim(name, '× '), id);
  CREATE INDEX genus_by_start ON genus (name_key COLLATE "C");
  CREATE INDEX genus_by_text ON genus USING gin (name_key gin_trgm_ops) WITH (gin_pending_list_limit = 64);
  CREATE INDEX species_by_text ON species USING gin (name_key gin_trgm_ops) WITH (gin_pending_list_limit = 512);
  CREATE INDEX plant_variety_by_rank ON plant_variety (search_rank DESC, primary_common_name, id);
  CREATE INDEX plant_variety_garden_words ON plant_variety USING gin (search_words)
    WITH (fastupdate = off) WHERE origin <> 'checklist';
  ALTER INDEX plant_variety_search_words_idx SET (gin_pending_list_limit = 64);

  CREATE TABLE checklist_phrase (
    phrase text COLLATE "C" NOT NULL,
    words_before integer NOT NULL,
    plant_variety_id uuid NOT NULL REFERENCES plant_variety ON DELETE CASCADE,
    PRIMARY KEY (phrase, words_before, plant_variety_id)
  );
  CREATE INDEX ON checklist_phrase (plant_variety_id);

  -- Each name in a variety's search text, from each of its words on.
  CREATE OR REPLACE FUNCTION phrases_of(names text) RETURNS TABLE (phrase text, words_before integer)
  LANGUAGE sql IMMUTABLE AS $$
    SELECT left(array_to_string(words[first:], ' '), 100), min(first) - 1
    FROM string_to_table(names, '|') AS name, string_to_array(name, ' ') AS words, generate_subscripts(words, 1) AS first
    WHERE name COLLATE "C" !~ '[[:punct:]]' GROUP BY 1
  $$;
  CREATE OR REPLACE FUNCTION keep_phrases() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      IF TG_OP = 'UPDATE' THEN DELETE FROM checklist_phrase WHERE plant_variety_id IN (SELECT id FROM added); END IF;
      INSERT INTO checklist_phrase
      SELECT phrase, words_before, id FROM added, phrases_of(search_text) WHERE origin = 'checklist';
      RETURN NULL;
    END
  $$;
  CREATE TRIGGER add_phrases AFTER INSERT ON plant_variety
    REFERENCING NEW TABLE AS added EXECUTE FUNCTION keep_phrases();
  CREATE TRIGGER renew_phrases AFTER UPDATE ON plant_variety
    REFERENCING NEW TABLE AS added EXECUTE FUNCTION keep_phrases();
  INSERT INTO checklist_phrase
  SELECT phrase, words_before, id FROM plant_variety, phrases_of(search_text) WHERE origin = 'checklist';
  `,
);
