import { ID, ObjectType } from 'type-graphql';
import { Entity, Index } from 'typeorm';
import {
  ArchiveKeyColumn,
  IdColumn,
  InstantColumn,
  NameColumn,
  ReferenceColumn,
  TextColumn,
} from '../../platform/database/columns';
import { Shown, ShownIfSet } from '../../platform/graphql';
import { LeadsToIfSet } from '../../platform/links';
import { PlantSource } from '../sources/source.entity';
import { PlantVariety } from '../taxonomy/variety.entity';

@Entity('wish')
@ObjectType({ description: 'A plant that is wanted. It is in no count, and has no number or label.' })
export class Wish {
  @IdColumn()
  @Shown(() => ID, 'Identifies the wish.')
  id!: string;

  @ReferenceColumn('collection', 'CASCADE')
  @Index()
  collectionId!: string;

  @ArchiveKeyColumn()
  archiveKey!: string;

  @NameColumn()
  @Shown(() => String, 'What the gardener calls it.')
  name!: string;

  @ReferenceColumn('plant_variety', 'SET NULL')
  @Index()
  @LeadsToIfSet('variety', () => PlantVariety, 'Its variety.')
  plantVarietyId!: string | null;

  @ReferenceColumn('plant_source', 'SET NULL')
  @Index()
  @LeadsToIfSet('source', () => PlantSource, 'Where it can be had.')
  sourceId!: string | null;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => String, 'Private notes.')
  note!: string | null;

  @InstantColumn()
  @Shown(() => Date, 'When it was wished for.')
  createdAt!: Date;
}
