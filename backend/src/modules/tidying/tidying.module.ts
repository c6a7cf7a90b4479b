import type { Module } from '../../platform/module';
import { TidyingResolver } from './tidying.resolver';

/** Settles doubtful names, and merges sources and locations that are one thing. */
export const tidyingModule: Module = { resolvers: [TidyingResolver] };
