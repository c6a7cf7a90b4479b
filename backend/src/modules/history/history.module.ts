import type { Module } from '../../platform/module';
import { ActionResolver } from './action.resolver';
import { ChangeResolver } from './change.resolver';

/** Shows the record of changes to gardeners, and takes actions back. */
export const historyModule: Module = { resolvers: [ChangeResolver, ActionResolver] };
