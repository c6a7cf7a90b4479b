import { ID, ObjectType } from 'type-graphql';
import { Column, Entity, Index } from 'typeorm';
import type { Day } from '../../contract/days';
import {
  ArchiveKeyColumn,
  IdColumn,
  InstantColumn,
  ReferenceColumn,
  TextColumn,
} from '../../platform/database/columns';
import { DayScalar, Shown } from '../../platform/graphql';
import { LeadsToIfSet } from '../../platform/links';
import { Location } from '../locations/location.entity';

@Entity('location_note')
@Index(['collectionId', 'date'])
@ObjectType({ description: 'An entry in the journal of a location, or of the garden.' })
export class LocationNote {
  @IdColumn()
  @Shown(() => ID, 'Identifies the note.')
  id!: string;

  @ReferenceColumn('collection', 'CASCADE')
  collectionId!: string;

  @ArchiveKeyColumn()
  archiveKey!: string;

  @ReferenceColumn('location', 'SET NULL')
  @Index()
  @LeadsToIfSet('location', () => Location, 'The location that it is about. Null for the garden.')
  locationId!: string | null;

  @Column('date')
  @Shown(() => DayScalar, 'The day it is about.')
  date!: Day;

  @TextColumn()
  @Shown(() => String, "The gardener's words. Never on a public page.")
  note!: string;

  @Column('boolean', { default: false })
  @Shown(() => Boolean, 'It records that a chore was done, and began as its title.')
  isChore!: boolean;

  @ReferenceColumn('account', 'SET NULL')
  @Index()
  authorId!: string | null;

  @InstantColumn()
  @Shown(() => Date, 'When it was written.')
  createdAt!: Date;
}
