import { sqlMigration } from '../platform/database/migrate';

export const ground = sqlMigration(
  'ground-0000000000026',
  `
  ALTER TABLE location ADD is_bed boolean NOT NULL DEFAULT false, ADD length_cm integer, ADD width_cm integer,
    ADD is_outside boolean;

  ALTER TABLE photo ADD shows_ground boolean NOT NULL DEFAULT false,
    ADD location_id uuid REFERENCES location ON DELETE SET NULL;
  CREATE INDEX photo_of_location ON photo (location_id) WHERE location_id IS NOT NULL;

  CREATE TABLE location_note (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    collection_id uuid NOT NULL REFERENCES collection ON DELETE CASCADE,
    archive_key uuid NOT NULL DEFAULT gen_random_uuid(),
    location_id uuid REFERENCES location ON DELETE SET NULL,
    date date NOT NULL,
    note text NOT NULL,
    is_chore boolean NOT NULL DEFAULT false,
    author_id uuid REFERENCES account ON DELETE SET NULL,
    created_at timestamptz NOT NULL
  );
  CREATE INDEX ON location_note (collection_id, date);
  CREATE INDEX ON location_note (location_id);
  CREATE INDEX ON location_note (author_id);
  CALL record_changes_of('location_note', '{archive_key}');

  CREATE TABLE chore (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    collection_id uuid NOT NULL REFERENCES collection ON DELETE CASCADE,
    archive_key uuid NOT NULL DEFAULT gen_random_uuid(),
    location_id uuid REFERENCES location ON DELETE SET NULL,
    title text COLLATE human NOT NULL,
    note text,
    repeat text NOT NULL,
    every_days integer,
    season_months integer[] NOT NULL DEFAULT '{}',
    season_every_days integer,
    first_due_on date,
    due_on date,
    done_on date,
    is_finished boolean NOT NULL DEFAULT false,
    assignee_id uuid REFERENCES account ON DELETE SET NULL,
    earlier jsonb,
    created_at timestamptz NOT NULL
  );
  CREATE INDEX ON chore (collection_id, due_on);
  CREATE INDEX ON chore (location_id);
  CREATE INDEX ON chore (assignee_id);
  CALL record_changes_of('chore', '{archive_key, earlier}');

  CREATE OR REPLACE FUNCTION end_chore_assignments() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      IF TG_OP = 'UPDATE' AND NEW.role <> 'VIEWER' THEN RETURN NULL; END IF;
      UPDATE chore SET assignee_id = NULL WHERE assignee_id = OLD.user_id AND collection_id = OLD.collection_id;
      RETURN NULL;
    END
  $$;
  CREATE TRIGGER end_chore_assignments AFTER UPDATE OR DELETE ON membership
    FOR EACH ROW EXECUTE FUNCTION end_chore_assignments();
  CREATE TRIGGER drop_lapsed_assignee BEFORE INSERT OR UPDATE OF assignee_id ON chore
    FOR EACH ROW WHEN (NEW.assignee_id IS NOT NULL) EXECUTE FUNCTION drop_lapsed_assignee();

  ALTER TABLE journal_entry ADD from_location_id uuid REFERENCES location ON DELETE SET NULL;
  CREATE INDEX journal_entry_departures ON journal_entry (from_location_id) WHERE from_location_id IS NOT NULL;

  -- For moves that have only the name of the place that was left. A name that two locations share leads to neither.
  CREATE OR REPLACE FUNCTION link_moves_by_name(entry_ids uuid[]) RETURNS void LANGUAGE sql AS $$
    UPDATE journal_entry AS entry SET from_location_id = named.id FROM (
      SELECT collection_id, name, min(id::text)::uuid AS id FROM location
      WHERE collection_id IN (SELECT collection_id FROM journal_entry WHERE id IN (SELECT unnest(entry_ids)))
      GROUP BY collection_id, name HAVING count(*) = 1
    ) AS named
    WHERE entry.id IN (SELECT unnest(entry_ids)) AND entry.collection_id = named.collection_id AND changed_from = named.name
  $$;
  ALTER TABLE journal_entry DISABLE TRIGGER USER;
  SELECT link_moves_by_name(ARRAY(SELECT id FROM journal_entry WHERE kind = 'MOVE'));
  ALTER TABLE journal_entry ENABLE TRIGGER USER;

  CREATE TABLE past_crop (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    collection_id uuid NOT NULL REFERENCES collection ON DELETE CASCADE,
    archive_key uuid NOT NULL DEFAULT gen_random_uuid(),
    location_id uuid NOT NULL REFERENCES location ON DELETE CASCADE,
    year integer NOT NULL,
    name text NOT NULL,
    plant_variety_id uuid REFERENCES plant_variety ON DELETE SET NULL
  );
  CREATE INDEX ON past_crop (collection_id);
  CREATE INDEX ON past_crop (location_id);
  CREATE INDEX ON past_crop (plant_variety_id);
  CALL record_changes_of('past_crop', '{archive_key}');

  CREATE TABLE weather_site (
    collection_id uuid PRIMARY KEY REFERENCES collection ON DELETE CASCADE,
    latitude double precision NOT NULL,
    longitude double precision NOT NULL,
    hours jsonb NOT NULL DEFAULT '[]',
    fetched_at timestamptz,
    tried_at timestamptz NOT NULL
  );
  `,
);
