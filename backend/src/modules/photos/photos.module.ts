import { DiscardedFile } from '../../platform/discarded-files';
import type { Module } from '../../platform/module';
import { Photo } from './photo.entity';
import { photoPages } from './photo.pages';
import { PhotoResolver, PlantPhotosResolver } from './photo.resolver';
import { photoRoutes } from './photo.routes';
import { sweepPhotoFiles } from './sweep';

export const photosModule: Module = {
  entities: [Photo, DiscardedFile],
  resolvers: [PhotoResolver, PlantPhotosResolver],
  routes: photoRoutes,
  pages: photoPages,
  jobs: [{ name: 'sweeping photo files', everyMinutes: 24 * 60, run: sweepPhotoFiles }],
};
