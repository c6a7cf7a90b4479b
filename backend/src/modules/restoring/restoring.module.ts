import type { Module } from '../../platform/module';
import { RestoreResolver } from './restore.resolver';

/** Brings records back from the bin. */
export const restoringModule: Module = { resolvers: [RestoreResolver] };
