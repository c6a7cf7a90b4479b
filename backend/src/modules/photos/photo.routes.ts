import { Type } from '@sinclair/typebox';
import { msg } from '../../contract/message';
import { PHOTO_TOO_LARGE } from '../../contract/photos';
import { type Call, Exactly, MessageJson, type Route, route } from '../../platform/http/route';
import { uploadToInbox } from './inbox.service';
import { uploadLocationPhoto } from './location-photo.service';
import { grantMediaCookie } from './media-cookie';
import { photoUrl } from './photo-store';
import { uploadPhoto } from './photo.service';
import { receiver, type UploadWords } from './receive-upload';
import type { Stored } from './store-photo';

const WORDS: UploadWords = {
  tooLarge: PHOTO_TOO_LARGE,
  noFile: msg('Send the photo as multipart/form-data, in a field named "file"'),
  tooMany: msg('Send one photo at a time'),
};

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

function storedJson({ response }: Call, { photo, isNew }: Stored): { id: string; isNew: boolean } {
  if (isNew) response.status(201);
  return { id: photo.id, isNew };
}

export const photoRoutes: Route[] = [
  route({
    method: 'post',
    path: '/plants/:id/photos',
    summary: 'Add a photo, sent in the field `file`. `clientKey`, `takenOn` and `pickedOn` may be fields too',
    upload: 'multipart/form-data',
    query: { clientKey: 'string', takenOn: 'string', pickedOn: 'string' },
    status: 201,
    answer: PhotoJson,
    handle: async (ctx, call) => {
      const { id, width, height, takenOn } = await uploadPhoto(ctx, call.param('id'), receiver(ctx, call, WORDS));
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
    path: '/photo-inbox',
    summary: 'Add a photo to the inbox, sent in the field `file`. `label`, `takenOn` and `pickedOn` may be fields too',
    upload: 'multipart/form-data',
    query: { label: 'string', takenOn: 'string', pickedOn: 'string' },
    mayCreate: true,
    answer: Exactly({
      id: Type.String(),
      isNew: Type.Boolean({ description: 'False if the collection had this photo already. The id is then its.' }),
    }),
    handle: async (ctx, call) => storedJson(call, await uploadToInbox(ctx, receiver(ctx, call, WORDS))),
  }),
  route({
    method: 'post',
    path: '/location-photos',
    summary: 'Add a photo of the garden, or of the location `locationId`, sent in the field `file`',
    upload: 'multipart/form-data',
    query: { locationId: 'string', takenOn: 'string', pickedOn: 'string' },
    mayCreate: true,
    answer: Exactly({
      id: Type.String(),
      isNew: Type.Boolean({ description: 'False if that place had this photo already. The id is then its.' }),
    }),
    handle: async (ctx, call) => storedJson(call, await uploadLocationPhoto(ctx, receiver(ctx, call, WORDS))),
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
