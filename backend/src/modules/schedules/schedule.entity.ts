import { ID, Int, ObjectType } from 'type-graphql';
import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { CARE_KINDS, type CareKind } from '../../contract/care';
import type { Day } from '../../contract/days';
import type { Repeat } from '../../contract/due-days';
import type { PlantStatus } from '../../contract/vocabulary';
import {
  IdColumn,
  InstantColumn,
  NameColumn,
  ReferenceColumn,
  SqlIndexes,
  TextColumn,
} from '../../platform/database/columns';
import { DayScalar, enumOf, Shown, ShownIfSet } from '../../platform/graphql';
import { LeadsTo } from '../../platform/links';
import { Plant } from '../plants/plant.entity';

export const CareKindEnum = enumOf('CareKind', 'Something that a gardener does or notices.', CARE_KINDS);

export const RepeatEnum = enumOf<Repeat>(
  'Repeat',
  'Every so many days after it was last done, yearly on a date, or once.',
  ['INTERVAL', 'YEARLY', 'ONCE'],
);

interface Snooze {
  until: Day;
  /** An interval's snooze holds until it is done on a later day than this, whatever becomes of the interval. */
  lastDone?: Day | null;
  /** Without `lastDone`, it holds while the task would otherwise be due on this day. */
  from: Day;
}

/** What the gardener has put off. */
export interface Deferral {
  skippedThrough?: Day;
  snooze?: Snooze;
}

@ObjectType({ description: 'How a schedule or a chore comes round.' })
export abstract class Repeating {
  @TextColumn()
  @Shown(() => RepeatEnum, 'How it comes round.')
  repeat!: Repeat;

  @Column('integer', { nullable: true })
  @ShownIfSet(() => Int, 'For `INTERVAL`: the days from when it was last done.')
  everyDays!: number | null;

  @Column('integer', { array: true, default: '{}' })
  @Shown(() => [Int], 'The months, from 1 to 12, in which `seasonEveryDays` holds instead.')
  seasonMonths!: number[];

  @Column('integer', { nullable: true })
  @ShownIfSet(() => Int, 'The interval in `seasonMonths`. Null pauses it in those months.')
  seasonEveryDays!: number | null;
}

@Entity('care_schedule')
@SqlIndexes('care_schedule', ['by_due_day', 'assigned', 'rounds'])
@ObjectType('Task', { description: "A plant's schedule for one kind of care, and when it is next due." })
export class Schedule extends Repeating {
  @IdColumn()
  @Shown(() => ID, 'Identifies the schedule. It stays the same from one time to the next.')
  id!: string;

  @ReferenceColumn('collection', 'CASCADE')
  collectionId!: string;

  @ReferenceColumn('plant', 'CASCADE')
  @Index()
  @LeadsTo('plant', () => Plant, 'The plant that needs it.')
  plantId!: string;

  /** This and `plantStatus` are copied from the plant by triggers, so that lists need no join. */
  @NameColumn()
  plantName?: string;

  @TextColumn()
  plantStatus?: PlantStatus;

  @TextColumn()
  @Shown(() => CareKindEnum, 'What to do.')
  kind!: CareKind;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => String, 'A few words about it.')
  note!: string | null;

  @Column('date')
  @Shown(() => DayScalar, 'The day it was first due, which is also the date of a yearly one.')
  firstDueOn!: Day;

  @ReferenceColumn('account', 'SET NULL')
  @ShownIfSet(() => ID, 'The member that the schedule itself is assigned to.')
  assigneeId?: string | null;

  @Column('uuid', { nullable: true })
  @ForeignKey('affected_plant', { onDelete: 'CASCADE' })
  @ShownIfSet(() => ID, "Set if it is a round of a problem's treatment, which ends when the problem is closed.")
  affectedPlantId?: string | null;

  /** The day it began. Entries dated earlier cannot bring its first time forward. */
  @Column('date')
  countsFrom!: Day;

  /** Entries written earlier do not move it, unless it `followsJournal`. */
  @InstantColumn()
  startedAt!: Date;

  /** An interval that was given no first day. Null where release 0.1 made it, which did not record this. */
  @Column('boolean', { nullable: true })
  followsJournal!: boolean | null;

  @Column('jsonb', { default: {} })
  deferral!: Deferral;

  /** What Undo puts back. */
  @Column('jsonb', { default: {} })
  earlierDeferral!: Deferral;

  /** This and `isFinished` follow from the fields above and the journal: see `saveSchedules`. */
  @Column('date')
  @Shown(() => DayScalar, 'The day it is next due.')
  dueOn!: Day;

  @Column('boolean', { default: false })
  @Shown(() => Boolean, 'True for a one-off that was done or skipped. Lists leave it out.')
  isFinished!: boolean;
}
