import type { Module } from '../../platform/module';
import { gardenPage } from './garden.page';
import { GiftOfferResolver } from './gift-offer.resolver';
import { publicPages } from './public.pages';
import { publicRoutes } from './public.routes';

export const publicModule: Module = {
  resolvers: [GiftOfferResolver],
  routes: publicRoutes,
  pages: [...publicPages, gardenPage],
};
