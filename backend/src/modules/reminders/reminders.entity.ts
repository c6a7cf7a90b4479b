import { Int, ObjectType } from 'type-graphql';
import { Column, Entity, ForeignKey, Index, PrimaryColumn, Unique } from 'typeorm';
import type { Day } from '../../contract/days';
import { InstantColumn, TextColumn } from '../../platform/database/columns';
import { Shown, ShownIfSet } from '../../platform/graphql';

@Entity('reminders')
@Unique(['feedDigest'])
@ObjectType({ description: "How you are reminded of one collection's tasks outside the app." })
export class Reminders {
  @PrimaryColumn('uuid')
  @ForeignKey('account', { onDelete: 'CASCADE' })
  userId!: string;

  @PrimaryColumn('uuid')
  @ForeignKey('collection', { onDelete: 'CASCADE' })
  @Index()
  collectionId!: string;

  @TextColumn({ nullable: true })
  feedDigest!: string | null;

  @InstantColumn({ nullable: true })
  @ShownIfSet(() => Date, 'When your calendar feed was made. Null if you have none.')
  feedCreatedAt!: Date | null;

  @Column('integer', { nullable: true })
  @ShownIfSet(() => Int, 'The hour of the daily email in your time zone, from 0 to 23. Null if it is off.')
  emailHour!: number | null;

  @Column('boolean', { default: false })
  @Shown(() => Boolean, 'The feed and the email have only the tasks whose `assignee` you are.')
  onlyMine!: boolean;

  /** The last of the gardener's days that the email was seen to. */
  @Column('date', { nullable: true })
  emailedOn!: Day | null;
}
