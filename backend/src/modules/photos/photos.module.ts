import { wholeTables } from '../../platform/archive/part';
import { DiscardedFile } from '../../platform/discarded-files';
import type { Module } from '../../platform/module';
import { measurePhotos } from './measure';
import { photosPart } from './photo.archive';
import { Photo } from './photo.entity';
import { photoPages } from './photo.pages';
import { PhotoResolver, PlantPhotosResolver } from './photo.resolver';
import { photoRoutes } from './photo.routes';
import { sweepPhotoFiles } from './sweep';

export const photosModule: Module = {
  entities: [Photo, DiscardedFile],
  archive: [photosPart],
  notArchived: wholeTables([DiscardedFile], 'They are files whose rows have gone'),
  resolvers: [PhotoResolver, PlantPhotosResolver],
  routes: photoRoutes,
  pages: photoPages,
  jobs: [
    { name: 'sweeping photo files', everyMinutes: 24 * 60, run: sweepPhotoFiles },
    { name: 'measuring photos', everyMinutes: 60, run: measurePhotos },
  ],
};
