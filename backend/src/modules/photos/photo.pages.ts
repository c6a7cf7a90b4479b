import { pipeline } from 'node:stream/promises';
import type { Response } from 'express';
import { msg } from '../../contract/message';
import type { Context } from '../../platform/context';
import { notFound } from '../../platform/errors';
import type { WebPage } from '../../platform/module';
import { PHOTO_SIZES, type PhotoSize } from './develop';
import { withMediaViewer } from './media-cookie';
import { openPhoto, photoUrl } from './photo-store';
import type { Photo } from './photo.entity';
import { getPhoto } from './photo.service';

/** A browser keeps the image but asks each time, so that it stops showing as soon as access ends. */
export async function sendPhoto(
  ctx: Context,
  response: Response,
  photo: Pick<Photo, 'id'>,
  size: PhotoSize,
): Promise<void> {
  response.set({ 'Cache-Control': 'private, no-cache', ETag: `"${photo.id}-${size}"` });
  if (response.req.fresh) return void response.status(304).end();
  const content = await openPhoto(ctx, photo, size);
  if (content) return pipeline(content, response.type('jpeg'));
  response.removeHeader('ETag');
  throw notFound(msg('Photo not found'));
}

export const photoPages: WebPage[] = [
  ...PHOTO_SIZES.map((size): WebPage => ({
    path: photoUrl(':id', size),
    serve: async (ctx, request, response) => {
      const photo = await getPhoto(await withMediaViewer(ctx, request), String(request.params.id));
      await sendPhoto(ctx, response, photo, size);
    },
  })),
  { path: '/media/*rest', serve: () => Promise.reject(notFound(msg('Photo not found'))) },
];
