import type { Module } from '../../platform/module';
import { BloomResolver } from './bloom.resolver';

export const bloomsModule: Module = { resolvers: [BloomResolver] };
