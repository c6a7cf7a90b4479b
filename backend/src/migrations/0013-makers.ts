import { sqlMigration } from '../platform/database/migrate';

export const makers = sqlMigration(
  'makers-0000000000013',
  `ALTER TABLE password_reset ADD created_by_id uuid REFERENCES account ON DELETE SET NULL;
  ALTER TABLE gift ADD created_by_id uuid REFERENCES account ON DELETE SET NULL;`,
);
