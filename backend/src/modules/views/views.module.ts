import type { Module } from '../../platform/module';
import { publicListPage } from './public-list.page';
import { viewsPart } from './view.archive';
import { PlantView } from './view.entity';
import { ViewResolver } from './view.resolver';

export const viewsModule: Module = {
  entities: [PlantView],
  archive: [viewsPart],
  resolvers: [ViewResolver],
  pages: [publicListPage],
};
