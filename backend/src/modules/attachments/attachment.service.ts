import { randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';
import pLimit from 'p-limit';
import { msg } from '../../contract/message';
import { ATTACHING_FAILED } from '../../contract/photos';
import { inTransaction } from '../../platform/database/transaction';
import { notFound } from '../../platform/errors';
import { readInput } from '../../platform/input';
import { operation } from '../../platform/operation';
import { moveToBin } from '../bin/move-to-bin';
import { abandonPhotoFiles } from '../photos/photo-store';
import { type Receive, withUpload } from '../photos/receive-upload';
import { ownedPlants } from '../plants/plant-store';
import { ATTACHMENT_NOT_FOUND, attachmentKey, openAttachment, ownedAttachments, requirePdf } from './attachment-store';
import { Attachment } from './attachment.entity';
import { AttachmentInput } from './attachment.inputs';

/** One file is in memory at a time, however many are being uploaded. */
const inTurn = pLimit(1);

export const uploadAttachment = operation(
  { access: 'account', writes: 'manual', failure: ATTACHING_FAILED },
  async (ctx, plantId: string, receive: Receive): Promise<Attachment> => {
    const plant = await ownedPlants.one(ctx, plantId, 'EDITOR');
    return withUpload(ctx, receive, async (read, given) => {
      const { name } = readInput(AttachmentInput, given);
      const id = randomUUID();
      const fileKeys = [attachmentKey(id)];
      try {
        const bytes = await inTurn(async () => {
          const content = await read();
          requirePdf(content);
          await ctx.files.put(attachmentKey(id), content);
          return content.length;
        });
        return await inTransaction(ctx, async (tx) => {
          // The plant may have gone meanwhile.
          const { collectionId } = await ownedPlants.one(tx, plant.id, 'EDITOR');
          const file = { name, extension: 'pdf', bytes, fileKeys };
          const attachment = { ...file, id, collectionId, plantId: plant.id, createdAt: ctx.now() };
          await tx.db.insert(Attachment, attachment);
          return attachment;
        });
      } catch (error) {
        await abandonPhotoFiles(ctx, [{ fileKeys }], error);
        throw error;
      }
    });
  },
);

export const downloadAttachment = operation(
  { access: 'account' },
  async (ctx, id: string): Promise<{ attachment: Attachment; content: Readable }> => {
    const attachment = await ownedAttachments.one(ctx, id, 'VIEWER');
    const content = await openAttachment(ctx, attachment.id);
    if (!content) throw notFound(ATTACHMENT_NOT_FOUND);
    return { attachment, content };
  },
);

export const updateAttachment = operation(
  { access: 'account', writes: true, input: AttachmentInput, failure: msg('Failed to rename the attachment') },
  async (ctx, id: string, changes: AttachmentInput): Promise<Attachment> =>
    ctx.db.save(Object.assign(await ownedAttachments.one(ctx, id, 'EDITOR'), changes)),
);

export const deleteAttachment = operation(
  { access: 'account', writes: true, failure: msg('Failed to delete the attachment') },
  async (ctx, id: string): Promise<string> => {
    const attachment = await ownedAttachments.one(ctx, id, 'EDITOR');
    await moveToBin(ctx, Attachment, [attachment.id]);
    return attachment.id;
  },
);
