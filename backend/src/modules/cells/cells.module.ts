import type { Module } from '../../platform/module';
import { CellResolver } from './cell.resolver';

export const cellsModule: Module = { resolvers: [CellResolver] };
