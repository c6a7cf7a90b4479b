import { Type } from '@sinclair/typebox';
import { BED_YEARS } from '../../contract/beds';
import { checked, Id } from '../../platform/archive/fields';
import { archivePart } from '../../platform/archive/part';
import { sql } from '../../platform/database/sql';
import { Nullable } from '../../platform/http/route';
import { PastCrop } from './past-crop.entity';

export const pastCropsPart = archivePart({
  name: 'past-crops',
  entity: PastCrop,
  record: Type.Object({
    id: Id,
    archiveKey: Id,
    locationId: Id,
    year: Type.Integer({ minimum: BED_YEARS.first, maximum: BED_YEARS.last }),
    name: checked('displayName'),
    plantVarietyId: Nullable(Id),
  }),
  others: {},
  orderBy: sql`year, name`,
  isLeaf: true,
});
