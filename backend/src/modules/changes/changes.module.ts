import type { Module } from '../../platform/module';
import { Change, ChangeAction } from './change.entity';

export const changesModule: Module = { entities: [ChangeAction, Change] };
