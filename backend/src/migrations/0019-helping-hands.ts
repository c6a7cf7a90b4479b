import { sqlMigration } from '../platform/database/migrate';

export const helpingHands = sqlMigration(
  'helping-hands-0000000000019',
  `
  ALTER TABLE care_schedule ADD assignee_id uuid REFERENCES account ON DELETE SET NULL;
  ALTER TABLE location ADD assignee_id uuid REFERENCES account ON DELETE SET NULL;
  CREATE INDEX care_schedule_assigned ON care_schedule (assignee_id) WHERE assignee_id IS NOT NULL;
  CREATE INDEX location_assigned ON location (assignee_id) WHERE assignee_id IS NOT NULL;
  ALTER TABLE reminders ADD only_mine boolean NOT NULL DEFAULT false;

  CREATE OR REPLACE FUNCTION end_assignments() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      IF TG_OP = 'UPDATE' AND NEW.role <> 'VIEWER' THEN RETURN NULL; END IF;
      UPDATE location SET assignee_id = NULL WHERE assignee_id = OLD.user_id AND collection_id = OLD.collection_id;
      UPDATE care_schedule SET assignee_id = NULL WHERE assignee_id = OLD.user_id AND collection_id = OLD.collection_id;
      RETURN NULL;
    END
  $$;
  CREATE TRIGGER end_assignments AFTER UPDATE OR DELETE ON membership FOR EACH ROW EXECUTE FUNCTION end_assignments();

  -- For a row that is put back after its assignee has gone. The lock makes a member who is leaving just now wait.
  CREATE OR REPLACE FUNCTION drop_lapsed_assignee() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      IF NEW.assignee_id = OLD.assignee_id THEN RETURN NEW; END IF;
      PERFORM FROM membership
        WHERE collection_id = NEW.collection_id AND user_id = NEW.assignee_id AND role <> 'VIEWER' FOR SHARE;
      IF NOT FOUND THEN NEW.assignee_id := NULL; END IF;
      RETURN NEW;
    END
  $$;
  CREATE TRIGGER drop_lapsed_assignee BEFORE INSERT OR UPDATE OF assignee_id ON care_schedule
    FOR EACH ROW WHEN (NEW.assignee_id IS NOT NULL) EXECUTE FUNCTION drop_lapsed_assignee();
  CREATE TRIGGER drop_lapsed_assignee BEFORE INSERT OR UPDATE OF assignee_id ON location
    FOR EACH ROW WHEN (NEW.assignee_id IS NOT NULL) EXECUTE FUNCTION drop_lapsed_assignee();

  CREATE TABLE sitter_link (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    collection_id uuid NOT NULL REFERENCES collection ON DELETE CASCADE,
    token text NOT NULL UNIQUE,
    name text NOT NULL,
    instructions text,
    location_ids uuid[],
    starts_on date NOT NULL,
    ends_on date NOT NULL,
    time_zone text NOT NULL,
    created_by_id uuid REFERENCES account ON DELETE SET NULL,
    created_at timestamptz NOT NULL,
    revoked_at timestamptz
  );
  CREATE INDEX ON sitter_link (collection_id);
  CREATE INDEX ON sitter_link (created_by_id);

  CREATE TABLE sitter_message (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    collection_id uuid NOT NULL REFERENCES collection ON DELETE CASCADE,
    link_id uuid NOT NULL REFERENCES sitter_link ON DELETE CASCADE,
    text text NOT NULL,
    sent_at timestamptz NOT NULL,
    is_read boolean NOT NULL DEFAULT false,
    is_mailed boolean NOT NULL DEFAULT false
  );
  CREATE INDEX ON sitter_message (collection_id);
  CREATE INDEX ON sitter_message (link_id);

  ALTER TABLE journal_entry ADD sitter_link_id uuid REFERENCES sitter_link ON DELETE SET NULL;
  CREATE INDEX journal_entry_by_sitter ON journal_entry (sitter_link_id, date) WHERE sitter_link_id IS NOT NULL;
  `,
);
