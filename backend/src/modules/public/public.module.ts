import type { Module } from '../../platform/module';
import { publicPages } from './public.pages';
import { publicRoutes } from './public.routes';

export const publicModule: Module = { routes: publicRoutes, pages: publicPages };
