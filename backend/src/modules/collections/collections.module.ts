import type { Module } from '../../platform/module';
import { Collection, Membership } from './collection.entity';

export const collectionsModule: Module = { entities: [Collection, Membership] };
