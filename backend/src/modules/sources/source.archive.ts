import { Type } from '@sinclair/typebox';
import { keysOf } from '../../contract/keys';
import { SOURCE_TYPE_LABELS } from '../../contract/vocabulary';
import { among, checked, Id } from '../../platform/archive/fields';
import { archivePart } from '../../platform/archive/part';
import { sql } from '../../platform/database/sql';
import { Nullable } from '../../platform/http/route';
import { PlantSource } from './source.entity';

export const sourcesPart = archivePart({
  name: 'sources',
  entity: PlantSource,
  record: Type.Object({
    id: Id,
    name: checked('sourceName'),
    type: among(keysOf(SOURCE_TYPE_LABELS)),
    website: Nullable(checked('website')),
  }),
  others: {
    nameKey: 'It follows from the name',
    createdAt: 'A source counts as added when it is imported',
    updatedAt: 'A source counts as changed when it is imported',
  },
  orderBy: sql`created_at, name`,
});
