import { sqlMigration } from '../platform/database/migrate';

export const journalPhotos = sqlMigration(
  'journal-photos-0000000000006',
  `
  CREATE TABLE journal_photo (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    entry_id uuid NOT NULL REFERENCES journal_entry ON DELETE CASCADE,
    photo_id uuid NOT NULL REFERENCES photo ON DELETE CASCADE,
    UNIQUE (entry_id, photo_id)
  );
  CREATE INDEX ON journal_photo (photo_id);
  `,
);
