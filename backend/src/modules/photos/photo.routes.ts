import { Type } from '@sinclair/typebox';
import { Exactly, MessageJson, type Route, route } from '../../platform/http/route';
import { grantMediaCookie } from './media-cookie';
import { photoUrl } from './photo-store';
import { uploadPhoto } from './photo.service';
import { receiveUpload } from './receive-upload';

const MediaPath = Type.String({ description: 'The path of a JPEG. It takes the Bearer token.' });

const PhotoJson = Exactly(
  {
    id: Type.String(),
    url: MediaPath,
    previewUrl: MediaPath,
    thumbnailUrl: MediaPath,
    width: Type.Integer(),
    height: Type.Integer(),
    takenOn: Type.String({ description: 'A day such as 2024-03-23.' }),
  },
  'Photo',
);

export const photoRoutes: Route[] = [
  route({
    method: 'post',
    path: '/plants/:id/photos',
    summary: 'Add a photo, sent in the field `file`. `clientKey`, `takenOn` and `pickedOn` may be fields too',
    upload: 'multipart/form-data',
    query: { clientKey: 'string', takenOn: 'string', pickedOn: 'string' },
    status: 201,
    answer: PhotoJson,
    handle: async (ctx, { param, query, request }) => {
      async function receive(file: string): Promise<object> {
        const fields = await receiveUpload(request, file);
        await ctx.keyedWrite?.addUpload(file, fields);
        return { ...query, ...fields };
      }
      const { id, width, height, takenOn } = await uploadPhoto(ctx, param('id'), receive);
      return {
        id,
        url: photoUrl(id, 'full'),
        previewUrl: photoUrl(id, 'preview'),
        thumbnailUrl: photoUrl(id, 'thumbnail'),
        width,
        height,
        takenOn,
      };
    },
  }),
  route({
    method: 'post',
    path: '/auth/media-cookie',
    summary: 'Set the cookie with which a browser opens photos until this session ends',
    answer: MessageJson,
    handle: async (ctx, { response }) => {
      await grantMediaCookie(ctx, response);
      return { message: 'Cookie set' };
    },
  }),
];
