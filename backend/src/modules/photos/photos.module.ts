import { wholeTables } from '../../platform/archive/part';
import { DiscardedFile } from '../../platform/discarded-files';
import type { Module } from '../../platform/module';
import { InboxResolver } from './inbox.resolver';
import { InboxPhoto } from './inbox.types';
import { LocationPhotoResolver } from './location-photo.resolver';
import { LocationPhoto } from './location-photo.types';
import { measurePhotos } from './measure';
import { inboxPart, photosPart } from './photo.archive';
import { Photo } from './photo.entity';
import { photoPages } from './photo.pages';
import { PhotoResolver, pictureResolver, PlantPhotosResolver } from './photo.resolver';
import { photoRoutes } from './photo.routes';
import { sweepPhotoFiles } from './sweep';

export const photosModule: Module = {
  entities: [Photo, DiscardedFile],
  archive: [photosPart, inboxPart],
  notArchived: wholeTables([DiscardedFile], 'They are files whose rows have gone'),
  resolvers: [
    PhotoResolver,
    PlantPhotosResolver,
    InboxResolver,
    LocationPhotoResolver,
    ...[Photo, InboxPhoto, LocationPhoto].map(pictureResolver),
  ],
  routes: photoRoutes,
  pages: photoPages,
  jobs: [
    { name: 'sweeping photo files', everyMinutes: 24 * 60, run: sweepPhotoFiles },
    { name: 'measuring photos', everyMinutes: 60, run: measurePhotos },
  ],
};
