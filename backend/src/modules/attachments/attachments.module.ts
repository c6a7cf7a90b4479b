import type { Module } from '../../platform/module';
import { sweepFiles } from '../photos/sweep';
import { ATTACHMENT_FOLDER } from './attachment-store';
import { attachmentsPart } from './attachment.archive';
import { Attachment } from './attachment.entity';
import { AttachmentResolver, PlantAttachmentsResolver } from './attachment.resolver';
import { attachmentRoutes } from './attachment.routes';

export const attachmentsModule: Module = {
  entities: [Attachment],
  archive: [attachmentsPart],
  resolvers: [AttachmentResolver, PlantAttachmentsResolver],
  routes: attachmentRoutes,
  jobs: [
    {
      name: 'sweeping attachments',
      everyMinutes: 24 * 60,
      run: (ctx) => sweepFiles(ctx, 'attachment', ATTACHMENT_FOLDER),
    },
  ],
};
