import { Type } from '@sinclair/typebox';
import { checkFrostDay } from '../../contract/crops';
import { CareDay, checked, Count, Id, Instant, passing } from '../../platform/archive/fields';
import { archivePart } from '../../platform/archive/part';
import { sql } from '../../platform/database/sql';
import { Nullable } from '../../platform/http/route';
import { refuseFaultyDays } from './plan-store';
import { PlannedPlant, PlannedSowing } from './planned-sowing.entity';

const FOR_UNDO = 'It serves Undo, on the server where the step was done';
const DayIfSet = Nullable(CareDay);
const FrostIfSet = Nullable(passing('frost day', checkFrostDay));

export const plannedSowingsPart = archivePart({
  name: 'planned-sowings',
  entity: PlannedSowing,
  record: Type.Object({
    id: Id,
    archiveKey: Id,
    name: checked('displayName'),
    plantVarietyId: Nullable(Id),
    packetId: Nullable(Id),
    locationId: Nullable(Id),
    quantity: Count,
    note: Nullable(checked('notes')),
    sowOn: CareDay,
    plantOutOn: DayIfSet,
    harvestFrom: DayIfSet,
    harvestTo: DayIfSet,
    lastFrost: FrostIfSet,
    firstFrost: FrostIfSet,
    sownOn: DayIfSet,
    plantedOutOn: DayIfSet,
    harvestBeganOn: DayIfSet,
    snoozedUntil: DayIfSet,
    isDropped: Type.Boolean(),
    createdAt: Instant,
  }),
  others: { sowingId: FOR_UNDO, beforePlanting: FOR_UNDO },
  orderBy: sql`created_at, sow_on`,
  check: refuseFaultyDays,
});

export const plannedPlantsPart = archivePart({
  name: 'planned-plants',
  entity: PlannedPlant,
  record: Type.Object({ id: Id, plannedSowingId: Id, plantId: Id }),
  others: {},
  isLeaf: true,
  skipExisting: true,
});
