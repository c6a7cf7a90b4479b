import { sqlMigration } from '../platform/database/migrate';

export const nameAnswers = sqlMigration(
  'name-answers-0000000000017',
  `CREATE TABLE name_answer (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    collection_id uuid NOT NULL REFERENCES collection ON DELETE CASCADE,
    text text NOT NULL,
    name jsonb
  );
  -- A text may be longer than an index allows.
  CREATE UNIQUE INDEX name_answer_of_text ON name_answer (collection_id, md5(text));
  CALL record_changes_of('name_answer');`,
);
