import { sqlMigration } from '../platform/database/migrate';

const countBytes = (changes: string): string => `
  INSERT INTO tally (collection_id, facet, label, count)
  SELECT collection_id, 'photo-bytes', '', sum(bytes) FROM (${changes}) AS it GROUP BY 1 HAVING sum(bytes) <> 0;`;
const ADDED = 'SELECT collection_id, bytes FROM added';
const REMOVED = 'SELECT collection_id, -bytes AS bytes FROM removed';

export const caps = sqlMigration(
  'caps-0000000000020',
  `
  CREATE TABLE cap (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    user_id uuid REFERENCES account ON DELETE CASCADE,
    plants integer,
    photo_mb integer
  );
  CREATE UNIQUE INDEX cap_of_user ON cap (user_id) NULLS NOT DISTINCT;

  ALTER TABLE photo ADD bytes integer;
  CREATE INDEX photo_to_measure ON photo (id) WHERE bytes IS NULL;
  CALL record_changes_of('photo', '{file_keys, client_key, bytes}');

  CREATE OR REPLACE FUNCTION tally_photo() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      IF TG_OP = 'INSERT' THEN ${countBytes(ADDED)}
      ELSIF TG_OP = 'DELETE' THEN ${countBytes(REMOVED)}
      ELSE ${countBytes(`${ADDED} UNION ALL ${REMOVED}`)}
      END IF;
      RETURN NULL;
    END
  $$;
  CREATE TRIGGER tally_insert AFTER INSERT ON photo REFERENCING NEW TABLE AS added EXECUTE FUNCTION tally_photo();
  CREATE TRIGGER tally_delete AFTER DELETE ON photo REFERENCING OLD TABLE AS removed EXECUTE FUNCTION tally_photo();
  CREATE TRIGGER tally_update AFTER UPDATE ON photo REFERENCING NEW TABLE AS added OLD TABLE AS removed
    EXECUTE FUNCTION tally_photo();

  -- "counted" is 'plants' or 'photo-bytes', in all the collections that the account owns.
  CREATE OR REPLACE FUNCTION use_of(owner_id uuid, counted text) RETURNS numeric LANGUAGE sql STABLE AS $$
    SELECT coalesce(sum(count), 0) FROM membership JOIN tally USING (collection_id)
    WHERE user_id = owner_id AND role = 'OWNER' AND facet = CASE counted WHEN 'plants' THEN 'status' ELSE counted END
  $$;

  -- The account's own row, or else the default.
  CREATE OR REPLACE FUNCTION caps_of(owner_id uuid) RETURNS SETOF cap LANGUAGE sql STABLE AS $$
    SELECT * FROM cap WHERE user_id = owner_id OR user_id IS NULL ORDER BY user_id NULLS LAST LIMIT 1
  $$;

  -- Describes the cap that the collection's owner would be past with "extra" more. Null if there is room.
  CREATE OR REPLACE FUNCTION cap_passed(collection uuid, counted text, extra bigint) RETURNS json LANGUAGE plpgsql AS $$
    DECLARE
      owner_id uuid := (SELECT user_id FROM membership WHERE collection_id = collection AND role = 'OWNER');
      most bigint := (SELECT CASE counted WHEN 'plants' THEN plants ELSE photo_mb END FROM caps_of(owner_id));
      unit bigint := CASE counted WHEN 'plants' THEN 1 ELSE 1000000 END;
    BEGIN
      IF most IS NULL THEN RETURN NULL; END IF;
      -- Held until the commit, so that of two writers at once the second counts what the first has added.
      PERFORM pg_advisory_xact_lock(hashtextextended('cap ' || counted || owner_id, 0));
      RETURN (SELECT json_build_object('counted', counted, 'most', most, 'owner', username) FROM account
        WHERE id = owner_id AND use_of(owner_id, counted) + extra > most * unit);
    END
  $$;

  CREATE OR REPLACE FUNCTION keep_within_cap() RETURNS trigger LANGUAGE plpgsql AS $$
    DECLARE
      collection uuid;
      passed json;
    BEGIN
      IF NOT EXISTS (SELECT FROM cap) THEN RETURN NULL; END IF;
      FOR collection IN SELECT DISTINCT collection_id FROM added LOOP
        passed := cap_passed(collection, TG_ARGV[0], 0);
        IF passed IS NOT NULL THEN
          RAISE check_violation USING MESSAGE = 'Past a cap', CONSTRAINT = 'within_cap', DETAIL = passed::text;
        END IF;
      END LOOP;
      RETURN NULL;
    END
  $$;
  -- Triggers fire in the order of their names, so the new rows have been tallied by now.
  CREATE TRIGGER within_cap AFTER INSERT ON plant REFERENCING NEW TABLE AS added
    EXECUTE FUNCTION keep_within_cap('plants');
  CREATE TRIGGER within_cap AFTER INSERT ON photo REFERENCING NEW TABLE AS added
    EXECUTE FUNCTION keep_within_cap('photo-bytes');
  `,
);
