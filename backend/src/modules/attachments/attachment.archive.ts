import { Type } from '@sinclair/typebox';
import { checked, formatted, Id, Instant } from '../../platform/archive/fields';
import { archivePart } from '../../platform/archive/part';
import { sql } from '../../platform/database/sql';
import { isExtension, openAttachment } from './attachment-store';
import { Attachment } from './attachment.entity';

const FROM_FILE = 'It follows from the file';

export const attachmentEntry = ({ id, extension = 'pdf' }: { id: string; extension?: string }): string =>
  `attachments/${id}.${extension}`;

export const attachmentsPart = archivePart({
  name: 'attachments',
  entity: Attachment,
  record: Type.Object({
    id: Id,
    plantId: Id,
    name: checked('attachmentName'),
    extension: Type.Optional(formatted('extension', isExtension)),
    createdAt: Instant,
  }),
  others: { bytes: FROM_FILE, fileKeys: FROM_FILE },
  orderBy: sql`created_at`,
  file: { entryOf: attachmentEntry, open: openAttachment },
});
