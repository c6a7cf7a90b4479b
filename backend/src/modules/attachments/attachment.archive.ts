import { Type } from '@sinclair/typebox';
import { checked, Id, Instant } from '../../platform/archive/fields';
import { archivePart } from '../../platform/archive/part';
import { sql } from '../../platform/database/sql';
import { openAttachment } from './attachment-store';
import { Attachment } from './attachment.entity';

const FROM_FILE = 'It follows from the file';

export const attachmentEntry = (id: string): string => `attachments/${id}.pdf`;

export const attachmentsPart = archivePart({
  name: 'attachments',
  entity: Attachment,
  record: Type.Object({ id: Id, plantId: Id, name: checked('attachmentName'), createdAt: Instant }),
  others: { bytes: FROM_FILE, fileKeys: FROM_FILE },
  orderBy: sql`created_at`,
  file: { entryOf: attachmentEntry, open: openAttachment },
});
