import { wholeTables } from '../../platform/archive/part';
import type { Module } from '../../platform/module';
import { fieldsPart } from './field.archive';
import { Field, FieldValue } from './field.entity';

/** A collection's own fields. The module `field-editing`, which may change plants, has their operations. */
export const fieldsModule: Module = {
  entities: [Field, FieldValue],
  archive: [fieldsPart],
  notArchived: wholeTables([FieldValue], "It follows from the plants' values"),
};
