import { ID, ObjectType } from 'type-graphql';
import { Column, Entity, Index } from 'typeorm';
import type { Day } from '../../contract/days';
import {
  ArchiveKeyColumn,
  IdColumn,
  InstantColumn,
  NameColumn,
  ReferenceColumn,
  TextColumn,
} from '../../platform/database/columns';
import { DayScalar, Shown, ShownIfSet } from '../../platform/graphql';
import { LeadsToIfSet } from '../../platform/links';
import { Location } from '../locations/location.entity';
import { Repeating } from '../schedules/schedule.entity';

/** How a chore stood before it was last done, skipped or snoozed, and the note that doing it wrote. */
export interface Earlier extends Pick<Chore, 'dueOn' | 'doneOn' | 'isFinished'> {
  noteId?: string;
  /** Of the sitter who did it, who alone may take that back through their link. */
  sitterLinkId?: string;
}

@Entity('chore')
@Index(['collectionId', 'dueOn'])
@ObjectType({ description: 'A task that a gardener has set for a location or the garden, such as `Mulch bed 3`.' })
export class Chore extends Repeating {
  @IdColumn()
  @Shown(() => ID, 'Identifies the chore, and its `GardenTask`.')
  id!: string;

  @ReferenceColumn('collection', 'CASCADE')
  collectionId!: string;

  @ArchiveKeyColumn()
  archiveKey!: string;

  @ReferenceColumn('location', 'SET NULL')
  @Index()
  @LeadsToIfSet('location', () => Location, 'Where. Null for the garden as a whole.')
  locationId!: string | null;

  @NameColumn()
  @Shown(() => String, 'What to do.')
  title!: string;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => String, 'More about it.')
  note!: string | null;

  @Column('date', { nullable: true })
  @ShownIfSet(() => DayScalar, 'The day it was first due, which is also the date of a yearly one.')
  firstDueOn!: Day | null;

  @Column('date', { nullable: true })
  @ShownIfSet(() => DayScalar, 'The day it is next due. A one-off may have none, and is then in no calendar.')
  dueOn!: Day | null;

  @Column('date', { nullable: true })
  @ShownIfSet(() => DayScalar, 'The day it was last done.')
  doneOn!: Day | null;

  @Column('boolean', { default: false })
  @Shown(() => Boolean, 'True for a one-off that was done or skipped.')
  isFinished!: boolean;

  @ReferenceColumn('account', 'SET NULL')
  @Index()
  @ShownIfSet(() => ID, 'The member that the chore itself is assigned to.')
  assigneeId!: string | null;

  @Column('jsonb', { nullable: true })
  earlier!: Earlier | null;

  @InstantColumn()
  createdAt!: Date;
}
