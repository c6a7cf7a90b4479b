import { sqlMigration } from '../platform/database/migrate';

export const attachmentKinds = sqlMigration(
  'attachment-kinds-0000000000032',
  `ALTER TABLE attachment ADD extension text NOT NULL DEFAULT 'pdf';`,
);
