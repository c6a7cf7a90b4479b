import { ID, ObjectType } from 'type-graphql';
import { Column, Entity, Index, Unique } from 'typeorm';
import type { Day } from '../../contract/days';
import {
  ArchiveKeyColumn,
  IdColumn,
  InstantColumn,
  ReferenceColumn,
  TextColumn,
} from '../../platform/database/columns';
import { DayScalar, Shown, ShownIfSet } from '../../platform/graphql';
import { LeadsToIfSet } from '../../platform/links';
import { Plant } from '../plants/plant.entity';

@Entity('plant_cross')
@ObjectType({
  description: 'One plant pollinated with another. It stays whatever becomes of its parents and seedlings.',
})
export class Cross {
  @IdColumn()
  @Shown(() => ID, 'Identifies the cross.')
  id!: string;

  @ReferenceColumn('collection', 'CASCADE')
  @Index()
  @Shown(() => ID, 'The collection that it belongs to.')
  collectionId!: string;

  @ArchiveKeyColumn()
  archiveKey!: string;

  @ReferenceColumn('plant', 'SET NULL')
  @Index()
  @LeadsToIfSet('seedParent', () => Plant, 'The plant that bore the seed, if it is in the collection.')
  seedParentId!: string | null;

  /** For an own plant, a trigger keeps this at the plant's name, so that the name outlasts it. */
  @TextColumn()
  @Shown(() => String, 'The name of the plant that bore the seed.')
  seedParentName!: string;

  @ReferenceColumn('plant', 'SET NULL')
  @Index()
  @LeadsToIfSet('pollenParent', () => Plant, 'The plant that gave the pollen, if it is in the collection.')
  pollenParentId!: string | null;

  @TextColumn()
  @Shown(() => String, 'The name of the plant that gave the pollen.')
  pollenParentName!: string;

  @Column('date', { nullable: true })
  @ShownIfSet(() => DayScalar, 'The day it was pollinated.')
  pollinatedOn!: Day | null;

  @Column('date', { nullable: true })
  @ShownIfSet(() => DayScalar, 'The day its seed was harvested.')
  harvestedOn!: Day | null;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => String, 'Private notes.')
  note!: string | null;

  @InstantColumn()
  createdAt!: Date;
}

/** A table of its own, since a column of the plant would make plants and crosses point to each other. */
@Entity('seedling')
@Unique(['plantId'])
export class Seedling {
  @IdColumn()
  id!: string;

  @ReferenceColumn('collection', 'CASCADE')
  @Index()
  collectionId!: string;

  @ReferenceColumn('plant_cross', 'CASCADE')
  @Index()
  crossId!: string;

  @ReferenceColumn('plant', 'CASCADE')
  plantId!: string;
}
