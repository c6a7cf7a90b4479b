import { Type } from '@sinclair/typebox';
import { keysOf } from '../../contract/keys';
import { STOCK_OUTCOME_LABELS } from '../../contract/stock-takes';
import { among, checked, Count, Day, Id, Instant } from '../../platform/archive/fields';
import { archivePart } from '../../platform/archive/part';
import { Nullable } from '../../platform/http/route';
import { Sighting, StockTake } from './stock-take.entity';

export const stockTakeParts = [
  archivePart({
    name: 'stock-takes',
    entity: StockTake,
    record: Type.Object({
      id: Id,
      archiveKey: Id,
      locationId: Nullable(Id),
      name: Nullable(checked('locationName')),
      openedOn: Day,
      closedOn: Nullable(Day),
      leftUnchecked: Nullable(Count),
    }),
    others: {},
  }),
  archivePart({
    name: 'sightings',
    entity: Sighting,
    record: Type.Object({
      id: Id,
      plantId: Id,
      stockTakeId: Nullable(Id),
      locationId: Nullable(Id),
      isFound: Type.Boolean(),
      date: Day,
      checkedAt: Instant,
      finalOutcome: Nullable(among(keysOf(STOCK_OUTCOME_LABELS))),
    }),
    others: { authorId: 'Accounts stay on their server' },
    isLeaf: true,
    skipExisting: true,
  }),
];
