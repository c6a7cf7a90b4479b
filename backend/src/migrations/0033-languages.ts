import { sqlMigration } from '../platform/database/migrate';

export const languages = sqlMigration(
  'languages-0000000000033',
  `ALTER TABLE account ADD language text, ADD app_language text NOT NULL DEFAULT 'en';`,
);
