import type { Module } from '../../platform/module';
import { gardenPages } from './garden.page';
import { GiftOfferResolver } from './gift-offer.resolver';
import { visitorPages } from './visitor.pages';
import { visitorRoutes } from './visitor.routes';

export const visitorPagesModule: Module = {
  resolvers: [GiftOfferResolver],
  routes: visitorRoutes,
  pages: [...visitorPages, ...gardenPages],
};
