import { pipeline } from 'node:stream/promises';
import { Type } from '@sinclair/typebox';
import { fileNameOf } from '../../contract/file-name';
import { msg } from '../../contract/message';
import { ATTACHMENT_TOO_LARGE } from '../../contract/photos';
import { Exactly, type Route, route } from '../../platform/http/route';
import { receiver, type UploadWords } from '../photos/receive-upload';
import { downloadAttachment, uploadAttachment } from './attachment.service';

const WORDS: UploadWords = {
  tooLarge: ATTACHMENT_TOO_LARGE,
  noFile: msg('Send the PDF as multipart/form-data, in a field named "file"'),
  tooMany: msg('Send one PDF at a time'),
};

export const attachmentRoutes: Route[] = [
  route({
    method: 'post',
    path: '/plants/:id/attachments',
    summary: 'Attach a PDF, sent in the field `file`. Its `name` is required, and may be a field too',
    upload: 'multipart/form-data',
    query: { name: 'string' },
    status: 201,
    answer: Exactly({ id: Type.String(), name: Type.String(), bytes: Type.Integer() }, 'Attachment'),
    handle: async (ctx, call) => {
      const { id, name, bytes } = await uploadAttachment(ctx, call.param('id'), receiver(ctx, call, WORDS));
      return { id, name, bytes };
    },
  }),
  route({
    method: 'get',
    path: '/attachments/:id',
    summary: 'Download an attachment',
    download: 'application/pdf',
    handle: async (ctx, { param, response }) => {
      const { attachment, content } = await downloadAttachment(ctx, param('id'));
      // A document can hold scripts, so it must never be shown as a page of this origin.
      response.set({ 'Content-Security-Policy': "sandbox; default-src 'none'", 'Cache-Control': 'no-store' });
      const { name, extension } = attachment;
      response.attachment(fileNameOf(name, extension)).type(extension === 'pdf' ? 'pdf' : 'application/octet-stream');
      await pipeline(content, response);
    },
  }),
];
