import { Type } from '@sinclair/typebox';
import { readCodeId } from '../../contract/codes';
import { formatted, Id, Instant } from '../../platform/archive/fields';
import { archivePart } from '../../platform/archive/part';
import { sql } from '../../platform/database/sql';
import { Nullable } from '../../platform/http/route';
import { QrCode } from './qr-code.entity';

export const codesPart = archivePart({
  name: 'codes',
  entity: QrCode,
  record: Type.Object({
    id: formatted('code', (text) => readCodeId(text) === text),
    plantId: Nullable(Id),
    sourceId: Nullable(Id),
    attachedAt: Nullable(Instant),
    printedAt: Nullable(Instant),
    createdAt: Instant,
  }),
  others: {},
  // A gift's code stays with the server on which it is to be claimed, and a deleted plant's is spent.
  only: sql`coalesce(plant_id, source_id) IS NOT NULL
    OR (attached_at IS NULL AND NOT EXISTS (SELECT FROM gift WHERE qr_code_id = qr_code.id))`,
  orderBy: sql`attached_at, id`,
});
