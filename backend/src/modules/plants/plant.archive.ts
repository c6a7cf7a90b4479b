import { Type } from '@sinclair/typebox';
import { Id, Instant } from '../../platform/archive/fields';
import { archivePart } from '../../platform/archive/part';
import { sql } from '../../platform/database/sql';
import { archivedFields } from './plant-fields';
import { Plant } from './plant.entity';

export const plantsPart = archivePart({
  name: 'plants',
  entity: Plant,
  record: Type.Object({ id: Id, ...archivedFields, createdAt: Instant }),
  others: {
    searchText: 'It follows from the fields',
    version: 'It counts the edits on one server',
    updatedAt: 'A plant counts as changed when it is imported',
  },
  orderBy: sql`created_at, number`,
});
