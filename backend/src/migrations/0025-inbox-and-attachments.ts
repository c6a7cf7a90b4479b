import { sqlMigration } from '../platform/database/migrate';

export const inboxAndAttachments = sqlMigration(
  'inbox-and-attachments-0000000000025',
  `
  ALTER TABLE photo ALTER plant_id DROP NOT NULL, ADD caption text, ADD taken_time text, ADD label_code text,
    ADD digest text, ADD author_id uuid REFERENCES account ON DELETE SET NULL;
  CREATE INDEX ON photo (author_id);
  CREATE INDEX photo_by_digest ON photo (collection_id, digest);
  CREATE INDEX photo_in_inbox ON photo (collection_id) WHERE plant_id IS NULL;
  CREATE INDEX photo_of_label ON photo (collection_id, taken_on) WHERE label_code IS NOT NULL;
  DROP INDEX photo_to_measure;
  CREATE INDEX photo_to_measure ON photo (id) WHERE bytes IS NULL OR digest IS NULL;
  CALL record_changes_of('photo', '{file_keys, client_key, bytes, digest, label_code}');

  CREATE TABLE attachment (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    collection_id uuid NOT NULL REFERENCES collection ON DELETE CASCADE,
    plant_id uuid NOT NULL REFERENCES plant ON DELETE CASCADE,
    name text NOT NULL,
    bytes integer NOT NULL,
    file_keys text[] NOT NULL DEFAULT '{}',
    created_at timestamptz NOT NULL
  );
  CREATE INDEX ON attachment (collection_id);
  CREATE INDEX ON attachment (plant_id);
  CREATE TRIGGER discard_files AFTER DELETE ON attachment FOR EACH ROW EXECUTE FUNCTION discard_files();
  CALL record_changes_of('attachment', '{file_keys, bytes}');

  -- Attachments share the photos' cap.
  CREATE TRIGGER tally_insert AFTER INSERT ON attachment REFERENCING NEW TABLE AS added EXECUTE FUNCTION tally_photo();
  CREATE TRIGGER tally_delete AFTER DELETE ON attachment REFERENCING OLD TABLE AS removed EXECUTE FUNCTION tally_photo();
  CREATE TRIGGER within_cap AFTER INSERT ON attachment REFERENCING NEW TABLE AS added
    EXECUTE FUNCTION keep_within_cap('photo-bytes');
  `,
);
