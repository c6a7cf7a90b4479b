import { Int, ObjectType } from 'type-graphql';
import type { RecordKind } from '../../contract/history';
import { enumOf, Shown, ShownIfSet } from '../../platform/graphql';
import { Notice } from '../../platform/notice';
import { RecordKindEnum, RecordSummary } from '../changes/records';

@ObjectType({ description: 'One value that changed, as text.' })
export class ChangedField {
  @Shown(() => String, 'As the schema names it, such as `displayName` or `location`, or the heading of an extra field.')
  name!: string;

  @Shown(() => Boolean, "It is one of a plant's extra fields.")
  isExtra!: boolean;

  @ShownIfSet(() => String, 'What it was.')
  before!: string | null;

  @ShownIfSet(() => String, 'What it became.')
  after!: string | null;
}

export const REASONS = ['CHANGED_SINCE', 'DELETED_SINCE', 'ERASED', 'EARLIER_VALUE_GONE', 'IN_USE', 'REFUSED'] as const;
export type Reason = (typeof REASONS)[number];
const ReasonEnum = enumOf('LeftAloneReason', 'Why a revert leaves something as it is.', REASONS);

@ObjectType({ description: 'Something that a revert leaves as it is.' })
export class LeftAlone {
  @Shown(() => RecordKindEnum, 'What it is.')
  kind!: RecordKind;

  @ShownIfSet(() => RecordSummary, 'Which one it is.')
  record!: RecordSummary | undefined;

  @ShownIfSet(() => String, 'The plant that it is, or belongs to.')
  plantName!: string | undefined;

  @Shown(() => ReasonEnum, 'Why.')
  reason!: Reason;

  @Shown(() => [ChangedField], 'The values concerned: `before` is what a revert would give, and `after` what stays.')
  fields!: ChangedField[];
}

@ObjectType({ description: 'What reverting an action did, or would do.' })
export class Reversion {
  @Shown(() => Int, 'Records that get earlier values back.')
  changedBack!: number;

  @Shown(() => Int, 'Records that come back from the bin.')
  restored!: number;

  @Shown(() => Int, 'Records that the action added, and that go to the bin.')
  binned!: number;

  @Shown(() => Int, 'How many things are left as they are.')
  leftAloneCount!: number;

  @Shown(() => [LeftAlone], 'The first 200 of those.')
  leftAlone!: LeftAlone[];

  @Shown(() => [Notice], 'The first 200 ways in which restored records differ from what was deleted.')
  notices!: Notice[];
}
