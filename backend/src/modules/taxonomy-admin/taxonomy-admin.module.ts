import type { Module } from '../../platform/module';
import { TaxonomyAdminResolver } from './taxonomy-admin.resolver';
import { taxonomyAdminRoutes } from './taxonomy-admin.routes';
import { UnconfirmedResolver } from './unconfirmed.resolver';

/** Changes to the taxonomy that depend on which plants use it. */
export const taxonomyAdminModule: Module = {
  resolvers: [TaxonomyAdminResolver, UnconfirmedResolver],
  routes: taxonomyAdminRoutes,
};
