import type { Module } from '../../platform/module';
import { CurationResolver } from './curation.resolver';
import { curationRoutes } from './curation.routes';

/** Changes to the taxonomy that depend on which plants use it. */
export const curationModule: Module = { resolvers: [CurationResolver], routes: curationRoutes };
