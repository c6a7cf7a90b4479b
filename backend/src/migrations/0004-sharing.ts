import { sqlMigration } from '../platform/database/migrate';

export const sharing = sqlMigration(
  'sharing-0000000000004',
  `
  CREATE TABLE api_token (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    user_id uuid NOT NULL REFERENCES account ON DELETE CASCADE,
    name text NOT NULL,
    read_only boolean NOT NULL,
    token_digest text NOT NULL UNIQUE,
    created_at timestamptz NOT NULL,
    last_used_at timestamptz
  );
  CREATE INDEX ON api_token (user_id);

  ALTER TABLE collection
    ADD public_id text UNIQUE,
    ADD has_public_page boolean NOT NULL DEFAULT false,
    ADD is_private boolean NOT NULL DEFAULT false;

  ALTER TABLE invite ADD collection_id uuid REFERENCES collection ON DELETE CASCADE, ADD role text;
  CREATE INDEX ON invite (collection_id);

  CREATE TABLE gift (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    collection_id uuid NOT NULL REFERENCES collection ON DELETE CASCADE,
    plant_id uuid REFERENCES plant ON DELETE SET NULL,
    qr_code_id text NOT NULL UNIQUE REFERENCES qr_code,
    display_name text NOT NULL,
    plant_variety_id uuid REFERENCES plant_variety ON DELETE SET NULL,
    source jsonb,
    descent jsonb NOT NULL,
    created_at timestamptz NOT NULL,
    claimed_at timestamptz
  );
  CREATE INDEX ON gift (collection_id);
  CREATE INDEX ON gift (plant_id);
  CREATE INDEX ON gift (plant_variety_id);

  CREATE TABLE plant_descent (
    plant_id uuid PRIMARY KEY REFERENCES plant ON DELETE CASCADE,
    forebears jsonb NOT NULL
  );
  `,
);
