import { ID, ObjectType } from 'type-graphql';
import { Column, Entity, Index, Unique } from 'typeorm';
import type { Day } from '../../contract/days';
import { IdColumn, InstantColumn, ReferenceColumn, TextColumn } from '../../platform/database/columns';
import { DayScalar, Shown, ShownIfSet } from '../../platform/graphql';

/** It stays after it has ended, since the journal takes the sitter's name from it. */
@Entity('sitter_link')
@Unique(['token'])
@ObjectType({ description: 'Lets someone with no account tick off the tasks of some locations, for some days.' })
export class SitterLink {
  @IdColumn()
  @Shown(() => ID, 'Identifies the link. It is not the secret in its address.')
  id!: string;

  @ReferenceColumn('collection', 'CASCADE')
  @Index()
  collectionId!: string;

  /** Not hashed, so that its maker can copy the address and print the sheet again, as with an invite. */
  @TextColumn()
  token!: string;

  @TextColumn()
  @Shown(() => String, "The sitter's name, for the journal and the history.")
  name!: string;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => String, "Words for the top of the sitter's page.")
  instructions!: string | null;

  /** No foreign key, so that a location that is deleted and put back is the sitter's again. Null for every plant. */
  @Column('uuid', { array: true, nullable: true })
  locationIds!: string[] | null;

  @Column('date')
  @Shown(() => DayScalar, 'The first day on which tasks can be ticked off.')
  startsOn!: Day;

  @Column('date')
  @Shown(() => DayScalar, 'The last day on which it opens.')
  endsOn!: Day;

  /** Its maker's at the time. They may since have gone abroad, but the plants have not. */
  @TextColumn()
  @Shown(() => String, 'The time zone of its days.')
  timeZone!: string;

  @ReferenceColumn('account', 'SET NULL')
  @Index()
  createdById!: string | null;

  @InstantColumn()
  createdAt!: Date;

  @InstantColumn({ nullable: true })
  revokedAt!: Date | null;
}

@Entity('sitter_message')
@ObjectType({ description: 'What a sitter wrote to the gardeners.' })
export class SitterMessage {
  @IdColumn()
  @Shown(() => ID, 'Identifies the message.')
  id!: string;

  @ReferenceColumn('collection', 'CASCADE')
  @Index()
  collectionId!: string;

  @ReferenceColumn('sitter_link', 'CASCADE')
  @Index()
  linkId!: string;

  @TextColumn()
  @Shown(() => String, 'Their words.')
  text!: string;

  @InstantColumn()
  @Shown(() => Date, 'When it was sent.')
  sentAt!: Date;

  @Column('boolean', { default: false })
  @Shown(() => Boolean, 'An editor has marked it as read.')
  isRead!: boolean;

  /** Also set once there is nobody to mail it to. */
  @Column('boolean', { default: false })
  isMailed!: boolean;
}
