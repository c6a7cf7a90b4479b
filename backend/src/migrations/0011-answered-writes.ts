import { sqlMigration } from '../platform/database/migrate';

export const answeredWrites = sqlMigration(
  'answered-writes-0000000000011',
  `
  CREATE TABLE answered_write (
    key_digest text PRIMARY KEY,
    user_id uuid REFERENCES account ON DELETE CASCADE,
    request_digest text NOT NULL,
    upload_digest text,
    answer text,
    secrets jsonb NOT NULL DEFAULT '[]',
    created_at timestamptz NOT NULL
  );
  CREATE INDEX ON answered_write (user_id);
  `,
);
