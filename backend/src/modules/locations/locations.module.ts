import type { Module } from '../../platform/module';
import { Location } from './location.entity';

export const locationsModule: Module = { entities: [Location] };
