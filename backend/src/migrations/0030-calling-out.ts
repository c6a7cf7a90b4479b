import { sqlMigration } from '../platform/database/migrate';

export const callingOut = sqlMigration(
  'calling-out-0000000000030',
  `
  ALTER TABLE api_token ADD collection_id uuid REFERENCES collection ON DELETE CASCADE,
    ADD care_only boolean NOT NULL DEFAULT false, ADD expires_at timestamptz;
  CREATE INDEX ON api_token (collection_id);

  CREATE TABLE reading (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    collection_id uuid NOT NULL REFERENCES collection ON DELETE CASCADE,
    plant_id uuid NOT NULL REFERENCES plant ON DELETE CASCADE,
    name text NOT NULL,
    hour timestamptz NOT NULL,
    unit text NOT NULL,
    value float8 NOT NULL,
    UNIQUE (plant_id, name, hour)
  );
  CREATE INDEX ON reading (collection_id);

  ALTER TABLE account ADD digest_hour integer NOT NULL DEFAULT 8;
  CREATE TABLE channel (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    user_id uuid NOT NULL REFERENCES account ON DELETE CASCADE,
    kind text NOT NULL,
    name text NOT NULL,
    address text NOT NULL,
    token text,
    push_keys jsonb,
    digest_on date,
    retry_at timestamptz,
    last_try jsonb,
    delivered_at timestamptz,
    failures integer NOT NULL DEFAULT 0,
    created_at timestamptz NOT NULL
  );
  CREATE INDEX ON channel (user_id);

  CREATE TABLE webhook (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    collection_id uuid NOT NULL REFERENCES collection ON DELETE CASCADE,
    created_by_id uuid NOT NULL REFERENCES account ON DELETE CASCADE,
    url text NOT NULL,
    secret text NOT NULL,
    events text[] NOT NULL DEFAULT '{}',
    announced_tasks text[] NOT NULL DEFAULT '{}',
    created_at timestamptz NOT NULL
  );
  CREATE INDEX ON webhook (collection_id);
  CREATE INDEX ON webhook (created_by_id);

  CREATE TABLE webhook_delivery (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    webhook_id uuid NOT NULL REFERENCES webhook ON DELETE CASCADE,
    position bigserial,
    type text NOT NULL,
    body text NOT NULL,
    tries integer NOT NULL DEFAULT 0,
    next_try_at timestamptz,
    last_try jsonb,
    created_at timestamptz NOT NULL
  );
  CREATE INDEX ON webhook_delivery (webhook_id, position);
  CREATE INDEX webhook_delivery_waiting ON webhook_delivery (next_try_at) WHERE next_try_at IS NOT NULL;

  -- An action is noted in its own transaction, so it is there exactly if it has committed, in whatever order.
  CREATE TABLE webhook_action (
    webhook_id uuid REFERENCES webhook ON DELETE CASCADE,
    action_id uuid,
    PRIMARY KEY (webhook_id, action_id)
  );
  CREATE OR REPLACE FUNCTION note_for_webhooks() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      INSERT INTO webhook_action SELECT id, NEW.id FROM webhook WHERE collection_id = NEW.collection_id FOR KEY SHARE;
      RETURN NULL;
    END
  $$;
  CREATE TRIGGER note_for_webhooks AFTER INSERT ON change_action FOR EACH ROW EXECUTE FUNCTION note_for_webhooks();
  `,
);
