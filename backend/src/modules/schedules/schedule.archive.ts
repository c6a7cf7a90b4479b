import { Type } from '@sinclair/typebox';
import { CARE_KINDS, careChecks } from '../../contract/care';
import { among, CareDay, Id, Instant, Interval, passing } from '../../platform/archive/fields';
import { archivePart } from '../../platform/archive/part';
import { sql } from '../../platform/database/sql';
import { Nullable } from '../../platform/http/route';
import { RepeatEnum, Schedule } from './schedule.entity';
import { readPace } from './schedule.service';

const Deferral = Type.Object({
  skippedThrough: Type.Optional(CareDay),
  snooze: Type.Optional(Type.Object({ from: CareDay, until: CareDay, lastDone: Type.Optional(Nullable(CareDay)) })),
});

const COPIED = 'A trigger copies it from the plant';

export const schedulesPart = archivePart({
  name: 'schedules',
  entity: Schedule,
  record: Type.Object({
    id: Id,
    plantId: Id,
    kind: among(CARE_KINDS),
    note: Nullable(passing('task note', careChecks.taskNote)),
    repeat: among(Object.values(RepeatEnum)),
    firstDueOn: CareDay,
    everyDays: Interval,
    seasonMonths: Type.Array(Type.Integer({ minimum: 1, maximum: 12 }), { uniqueItems: true }),
    seasonEveryDays: Interval,
    affectedPlantId: Type.Optional(Nullable(Id)),
    countsFrom: CareDay,
    startedAt: Instant,
    followsJournal: Type.Optional(Nullable(Type.Boolean())),
    deferral: Deferral,
    earlierDeferral: Deferral,
    dueOn: CareDay,
    isFinished: Type.Boolean(),
  }),
  others: { assigneeId: 'Accounts stay on their server', plantName: COPIED, plantStatus: COPIED },
  orderBy: sql`started_at`,
  check: (schedule) => readPace(schedule),
});
