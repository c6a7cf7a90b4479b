import type { Readable } from 'node:stream';
import { msg } from '../../contract/message';
import { ownedRecords } from '../../platform/access';
import type { Context } from '../../platform/context';
import { sql } from '../../platform/database/sql';
import { invalid } from '../../platform/errors';
import { nestedList } from '../../platform/nested-pages';
import { Attachment } from './attachment.entity';

export const ATTACHMENT_FOLDER = 'attachments/';
export const ATTACHMENT_NOT_FOUND = msg('Attachment not found');

export const ownedAttachments = ownedRecords(Attachment, ATTACHMENT_NOT_FOUND);

export const attachmentsOfPlant = nestedList(Attachment, {
  column: 'plant_id',
  ownerOf: (attachment) => attachment.plantId,
  orderBy: sql`created_at, id`,
});

export const attachmentKey = (id: string): string => `${ATTACHMENT_FOLDER}${id.slice(0, 2)}/${id}`;

/** It becomes part of a file's name. */
export const isExtension = (text: string): boolean => /^[a-z\d]{1,10}$/.test(text);

/** Undefined if its file is gone. Checks no access. */
export const openAttachment = (ctx: Context, id: string): Promise<Readable | undefined> =>
  ctx.files.open(attachmentKey(id));

/** A PDF is recognised by its first bytes, and is never parsed: the server only hands it back. */
export function requirePdf(content: Uint8Array): void {
  if (String.fromCharCode(...content.subarray(0, 5)) !== '%PDF-') throw invalid('file', msg('This file is not a PDF'));
}
