import { ID, ObjectType } from 'type-graphql';
import { Column, Entity, Index, Unique } from 'typeorm';
import type { Day } from '../../contract/days';
import type { StockOutcome } from '../../contract/stock-takes';
import {
  ArchiveKeyColumn,
  IdColumn,
  InstantColumn,
  ReferenceColumn,
  TextColumn,
} from '../../platform/database/columns';
import { DayScalar, Shown, ShownIfSet } from '../../platform/graphql';

@Entity('stock_take')
@ObjectType({ description: 'A check of whether the plants of a location are still there. Members share it.' })
export class StockTake {
  @IdColumn()
  @Shown(() => ID, 'Identifies the stock-take.')
  id!: string;

  @ReferenceColumn('collection', 'CASCADE')
  @Index()
  @Shown(() => ID, 'The collection that it belongs to.')
  collectionId!: string;

  @ArchiveKeyColumn()
  archiveKey!: string;

  @ReferenceColumn('location', 'SET NULL')
  @Index()
  @ShownIfSet(() => ID, 'Null for the whole collection, and once its location has been deleted.')
  locationId!: string | null;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => String, 'What its location was called. Null for the whole collection.')
  name!: string | null;

  @Column('date')
  @Shown(() => DayScalar, 'The day it began.')
  openedOn!: Day;

  @Column('date', { nullable: true })
  @ShownIfSet(() => DayScalar, 'The day it was finished.')
  closedOn!: Day | null;

  @Column('integer', { nullable: true })
  leftUnchecked!: number | null;
}

/** What someone saw of one plant. It outlasts its stock-take, as the plant's "last seen". */
@Entity('sighting')
@Unique(['plantId', 'stockTakeId'])
export class Sighting {
  @IdColumn()
  id!: string;

  @ReferenceColumn('collection', 'CASCADE')
  @Index()
  collectionId!: string;

  @ReferenceColumn('plant', 'CASCADE')
  plantId!: string;

  @ReferenceColumn('stock_take', 'SET NULL')
  @Index()
  stockTakeId!: string | null;

  /** Where the person stood. */
  @ReferenceColumn('location', 'SET NULL')
  @Index()
  locationId!: string | null;

  @Column('boolean')
  isFound!: boolean;

  @Column('date')
  date!: Day;

  @InstantColumn()
  checkedAt!: Date;

  /** Set when the stock-take is finished, so that later moves leave its report alone. */
  @TextColumn({ nullable: true })
  finalOutcome!: StockOutcome | null;

  @ReferenceColumn('account', 'SET NULL')
  @Index()
  authorId!: string | null;
}
