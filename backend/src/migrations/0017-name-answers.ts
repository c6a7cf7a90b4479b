import { sqlMigration } from '../platform/database/migrate';

export const nameAnswers = sqlMigration(
  'name-answers-0000000000017',
  `CREATE TABLE name_answer (
    collection_id uuid NOT NULL REFERENCES collection ON DELETE CASCADE,
    text_key text NOT NULL,
    name jsonb,
    PRIMARY KEY (collection_id, text_key)
  );`,
);
