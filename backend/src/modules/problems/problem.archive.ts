import { Type } from '@sinclair/typebox';
import { healthChecks } from '../../contract/health';
import { among, CareDay, checked, Id, Instant, passing } from '../../platform/archive/fields';
import { archivePart } from '../../platform/archive/part';
import { sql } from '../../platform/database/sql';
import { Nullable } from '../../platform/http/route';
import { refuseEarlyClose } from './problem-store';
import { AffectedPlant, Problem, ProblemKindEnum } from './problem.entity';

export const problemsPart = archivePart({
  name: 'problems',
  entity: Problem,
  record: Type.Object({
    id: Id,
    archiveKey: Id,
    kind: among(Object.values(ProblemKindEnum)),
    name: passing('problem name', healthChecks.problemName),
    note: Nullable(checked('notes')),
    openedOn: CareDay,
    closedOn: Nullable(CareDay),
    createdAt: Instant,
  }),
  others: {},
  orderBy: sql`created_at`,
  check: refuseEarlyClose,
});

export const affectedPart = archivePart({
  name: 'affected',
  entity: AffectedPlant,
  record: Type.Object({
    id: Id,
    problemId: Id,
    plantId: Id,
    isQuarantined: Type.Boolean(),
    quarantineId: Nullable(Id),
    homeId: Nullable(Id),
  }),
  others: {},
});
