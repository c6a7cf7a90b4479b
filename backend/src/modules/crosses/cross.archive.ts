import { Type } from '@sinclair/typebox';
import { CareDay, checked, Id, Instant } from '../../platform/archive/fields';
import { archivePart } from '../../platform/archive/part';
import { sql } from '../../platform/database/sql';
import { Nullable } from '../../platform/http/route';
import { Cross, Seedling } from './cross.entity';
import { refuseEarlyHarvest } from './cross.service';

export const crossesPart = archivePart({
  name: 'crosses',
  entity: Cross,
  record: Type.Object({
    id: Id,
    archiveKey: Id,
    seedParentId: Nullable(Id),
    seedParentName: checked('displayName'),
    pollenParentId: Nullable(Id),
    pollenParentName: checked('displayName'),
    pollinatedOn: Nullable(CareDay),
    harvestedOn: Nullable(CareDay),
    note: Nullable(checked('notes')),
    createdAt: Instant,
  }),
  others: {},
  orderBy: sql`created_at`,
  check: refuseEarlyHarvest,
});

export const seedlingsPart = archivePart({
  name: 'seedlings',
  entity: Seedling,
  record: Type.Object({ id: Id, crossId: Id, plantId: Id }),
  others: {},
  isLeaf: true,
  skipExisting: true,
});
