import { Float, ID, ObjectType } from 'type-graphql';
import { Column, Entity, Index } from 'typeorm';
import { CARE_KINDS, type JournalKind } from '../../contract/care';
import type { Day } from '../../contract/days';
import { ALL_UNITS, type Unit } from '../../contract/units';
import { IdColumn, InstantColumn, ReferenceColumn, SqlIndexes, TextColumn } from '../../platform/database/columns';
import { DayScalar, enumOf, Shown, ShownIfSet } from '../../platform/graphql';
import { LeadsTo } from '../../platform/links';
import { Plant } from '../plants/plant.entity';

export const JournalKindEnum = enumOf<JournalKind>(
  'JournalKind',
  'A kind of care, or a change of status or location, which records itself.',
  [...CARE_KINDS, 'STATUS', 'MOVE'],
);

export const UnitEnum = enumOf('Unit', 'A unit of length or weight, `COUNT` for pieces, or `PERCENT`.', ALL_UNITS);

@Entity('journal_entry')
@SqlIndexes('journal_entry', ['by_day', 'harvests', 'by_sitter', 'blooms', 'departures'])
@Index(['plantId', 'kind', 'date'])
@ObjectType({ description: 'Something that happened to a plant on a day.' })
export class JournalEntry {
  @IdColumn()
  @Shown(() => ID, 'Identifies the entry.')
  id!: string;

  @ReferenceColumn('collection', 'CASCADE')
  collectionId!: string;

  @ReferenceColumn('plant', 'CASCADE')
  @LeadsTo('plant', () => Plant, 'The plant that it is about.')
  plantId!: string;

  @TextColumn()
  @Shown(() => JournalKindEnum, 'What happened.')
  kind!: JournalKind;

  @Column('date')
  @Shown(() => DayScalar, 'The day it happened.')
  date!: Day;

  @Column('date', { nullable: true })
  @ShownIfSet(() => DayScalar, 'For `BLOOM`: the last day of the bloom that began on `date`.')
  endedOn!: Day | null;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => String, "The gardener's words. Never on the public page.")
  note!: string | null;

  @Column('double precision', { nullable: true })
  @ShownIfSet(() => Float, 'The size of a measurement or harvest, as it was entered.')
  amount!: number | null;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => UnitEnum, 'The unit of `amount`.')
  unit!: Unit | null;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => String, 'What a measurement is of, such as `Height`.')
  measured!: string | null;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => String, "For `STATUS` the earlier status; for `MOVE` the earlier location's name at the time.")
  changedFrom!: string | null;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => String, "For `STATUS` the new status; for `MOVE` the new location's name at the time.")
  changedTo!: string | null;

  @ReferenceColumn('location', 'SET NULL')
  @ShownIfSet(() => ID, 'For `MOVE`: the id of the location that it left, whatever that is called now.')
  fromLocationId!: string | null;

  /** The schedule whose task this was logged for. */
  @ReferenceColumn('care_schedule', 'SET NULL')
  @Index()
  scheduleId!: string | null;

  /** When that task was due, so that doing it early settles it. Null if the entry names no task. */
  @Column('date', { nullable: true })
  wasDueOn!: Day | null;

  @ReferenceColumn('account', 'SET NULL')
  @Index()
  authorId!: string | null;

  /** Set instead of the author, for a task that a sitter ticked off. */
  @ReferenceColumn('sitter_link', 'SET NULL')
  sitterLinkId?: string | null;

  @InstantColumn()
  @Shown(() => Date, 'When it was written.')
  createdAt!: Date;
}
