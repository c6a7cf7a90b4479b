import type { Module } from '../../platform/module';
import { archiveRoutes } from './archive.routes';

export const archiveModule: Module = { routes: archiveRoutes };
