import { sqlMigration } from '../platform/database/migrate';

export const care = sqlMigration(
  'care-0000000000002',
  `
  CREATE TABLE care_schedule (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    collection_id uuid NOT NULL REFERENCES collection ON DELETE CASCADE,
    plant_id uuid NOT NULL REFERENCES plant ON DELETE CASCADE,
    kind text NOT NULL,
    note text,
    repeat text NOT NULL,
    first_due_on date NOT NULL,
    every_days integer,
    season_months integer[] NOT NULL DEFAULT '{}',
    season_every_days integer,
    counts_from date NOT NULL,
    started_at timestamptz NOT NULL,
    deferral jsonb NOT NULL DEFAULT '{}',
    earlier_deferral jsonb NOT NULL DEFAULT '{}',
    due_on date NOT NULL,
    is_finished boolean NOT NULL DEFAULT false
  );
  CREATE INDEX ON care_schedule (collection_id, due_on);
  CREATE INDEX ON care_schedule (plant_id);

  CREATE TABLE journal_entry (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    collection_id uuid NOT NULL REFERENCES collection ON DELETE CASCADE,
    plant_id uuid NOT NULL REFERENCES plant ON DELETE CASCADE,
    kind text NOT NULL,
    date date NOT NULL,
    note text,
    amount double precision,
    unit text,
    measured text,
    changed_from text,
    changed_to text,
    schedule_id uuid REFERENCES care_schedule ON DELETE SET NULL,
    was_due_on date,
    author_id uuid REFERENCES account ON DELETE SET NULL,
    created_at timestamptz NOT NULL
  );
  CREATE INDEX ON journal_entry (collection_id, date);
  CREATE INDEX ON journal_entry (plant_id, kind, date);
  CREATE INDEX ON journal_entry (schedule_id);
  CREATE INDEX ON journal_entry (author_id);

  CREATE TABLE care_client_key (
    user_id uuid NOT NULL REFERENCES account ON DELETE CASCADE,
    key text NOT NULL,
    entry_ids uuid[] NOT NULL,
    created_at timestamptz NOT NULL,
    PRIMARY KEY (user_id, key)
  );

  CREATE TABLE reminders (
    user_id uuid NOT NULL REFERENCES account ON DELETE CASCADE,
    collection_id uuid NOT NULL REFERENCES collection ON DELETE CASCADE,
    feed_digest text UNIQUE,
    feed_created_at timestamptz,
    email_hour integer,
    emailed_on date,
    PRIMARY KEY (user_id, collection_id)
  );
  CREATE INDEX ON reminders (collection_id);
  `,
);
