import { sqlMigration } from '../platform/database/migrate';

export const signOn = sqlMigration(
  'sign-on-0000000000031',
  `
  ALTER TABLE account ALTER password_hash DROP NOT NULL;

  CREATE TABLE linked_identity (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    user_id uuid NOT NULL REFERENCES account ON DELETE CASCADE,
    issuer text NOT NULL,
    subject text NOT NULL,
    made_admin boolean NOT NULL DEFAULT false,
    UNIQUE (issuer, subject),
    UNIQUE (user_id, issuer)
  );

  CREATE TABLE sign_in_link (
    token_digest text PRIMARY KEY,
    user_id uuid NOT NULL REFERENCES account ON DELETE CASCADE,
    expires_at timestamptz NOT NULL
  );
  CREATE INDEX ON sign_in_link (user_id);
  `,
);
