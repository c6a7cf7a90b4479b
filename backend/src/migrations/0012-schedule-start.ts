import { sqlMigration } from '../platform/database/migrate';

export const scheduleStart = sqlMigration(
  'scheduleStart-0000000000012',
  'ALTER TABLE care_schedule ADD follows_journal boolean',
);
