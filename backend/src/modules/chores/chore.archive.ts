import { Type } from '@sinclair/typebox';
import { careChecks } from '../../contract/care';
import { among, CareDay, Id, Instant, Interval, passing } from '../../platform/archive/fields';
import { archivePart } from '../../platform/archive/part';
import { sql } from '../../platform/database/sql';
import { Nullable } from '../../platform/http/route';
import { RepeatEnum } from '../schedules/schedule.entity';
import { readPace } from '../schedules/schedule.service';
import { Chore } from './chore.entity';

export const choresPart = archivePart({
  name: 'chores',
  entity: Chore,
  record: Type.Object({
    id: Id,
    archiveKey: Id,
    locationId: Nullable(Id),
    title: passing('chore title', careChecks.choreTitle),
    note: Nullable(passing('entry note', careChecks.entryNote)),
    repeat: among(Object.values(RepeatEnum)),
    everyDays: Interval,
    seasonMonths: Type.Array(Type.Integer({ minimum: 1, maximum: 12 }), { uniqueItems: true }),
    seasonEveryDays: Interval,
    firstDueOn: Nullable(CareDay),
    dueOn: Nullable(CareDay),
    doneOn: Nullable(CareDay),
    isFinished: Type.Boolean(),
    createdAt: Instant,
  }),
  others: { assigneeId: 'Accounts stay on their server', earlier: 'It serves only Undo' },
  orderBy: sql`created_at`,
  isLeaf: true,
  check: (chore) => readPace(chore),
});
