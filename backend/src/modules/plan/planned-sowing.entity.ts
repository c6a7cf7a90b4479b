import { ID, Int, ObjectType } from 'type-graphql';
import { Column, Entity, Index, Unique } from 'typeorm';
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
import { Plant } from '../plants/plant.entity';
import { PlantVariety } from '../taxonomy/variety.entity';

@Entity('planned_sowing')
@Index(['collectionId', 'sowOn'])
@ObjectType({ description: 'A sowing in the plan. It is no plant, and in no count, until it is sown.' })
export class PlannedSowing {
  @IdColumn()
  @Shown(() => ID, 'Identifies it.')
  id!: string;

  @ReferenceColumn('collection', 'CASCADE')
  @Shown(() => ID, 'The collection that it belongs to.')
  collectionId!: string;

  @ArchiveKeyColumn()
  archiveKey!: string;

  @NameColumn()
  @Shown(() => String, 'What the crop is called.')
  name!: string;

  @ReferenceColumn('plant_variety', 'SET NULL')
  @Index()
  @LeadsToIfSet('variety', () => PlantVariety, 'Its variety.')
  plantVarietyId!: string | null;

  @ReferenceColumn('plant', 'SET NULL')
  @Index()
  @LeadsToIfSet('packet', () => Plant, 'The packet that it was planned from.')
  packetId!: string | null;

  @ReferenceColumn('location', 'SET NULL')
  @Index()
  @LeadsToIfSet('location', () => Location, 'The bed that it goes in.')
  locationId!: string | null;

  @Column('integer')
  @Shown(() => Int, 'How many plants are wanted.')
  quantity!: number;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => String, 'Private notes.')
  note!: string | null;

  @Column('date')
  @Shown(() => DayScalar, 'The day planned for sowing. Like the next three, it stays when a step is late: see `steps`.')
  sowOn!: Day;

  @Column('date', { nullable: true })
  @ShownIfSet(() => DayScalar, 'The day planned for planting out. Null for a sowing outside.')
  plantOutOn!: Day | null;

  @Column('date', { nullable: true })
  @ShownIfSet(() => DayScalar, 'The planned first day of the harvest.')
  harvestFrom!: Day | null;

  @Column('date', { nullable: true })
  @ShownIfSet(() => DayScalar, 'The planned last day of the harvest.')
  harvestTo!: Day | null;

  /** The frosts that it was planned for. While the collection has others, it is offered a move. */
  @TextColumn({ nullable: true })
  lastFrost!: string | null;

  @TextColumn({ nullable: true })
  firstFrost!: string | null;

  @Column('date', { nullable: true })
  sownOn!: Day | null;

  @Column('date', { nullable: true })
  plantedOutOn!: Day | null;

  @Column('date', { nullable: true })
  harvestBeganOn!: Day | null;

  @Column('date', { nullable: true })
  @ShownIfSet(() => DayScalar, 'The day that its next step is put off to.')
  snoozedUntil!: Day | null;

  @Column('boolean', { default: false })
  @Shown(() => Boolean, 'It has been given up, and asks for nothing more.')
  isDropped!: boolean;

  /** This and `beforePlanting` are what Undo takes back. */
  @Column('uuid', { nullable: true })
  sowingId!: string | null;

  @Column('jsonb', { nullable: true })
  beforePlanting!: { at: string; locationIds: Record<string, string | null> } | null;

  @InstantColumn()
  createdAt!: Date;
}

/** A plant that a planned sowing made. */
@Entity('planned_plant')
@Unique(['plantId'])
export class PlannedPlant {
  @IdColumn()
  id!: string;

  @ReferenceColumn('collection', 'CASCADE')
  @Index()
  collectionId!: string;

  @ReferenceColumn('planned_sowing', 'CASCADE')
  @Index()
  plannedSowingId!: string;

  @ReferenceColumn('plant', 'CASCADE')
  plantId!: string;
}
