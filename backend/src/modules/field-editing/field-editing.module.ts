import type { Module } from '../../platform/module';
import { FieldsResolver } from './field.resolver';

/** Adds, changes, merges and deletes a collection's own fields. */
export const fieldEditingModule: Module = { resolvers: [FieldsResolver] };
