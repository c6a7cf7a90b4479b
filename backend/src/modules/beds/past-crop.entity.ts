import { ID, Int, ObjectType } from 'type-graphql';
import { Column, Entity, Index } from 'typeorm';
import { ArchiveKeyColumn, IdColumn, ReferenceColumn, TextColumn } from '../../platform/database/columns';
import { Shown } from '../../platform/graphql';

@Entity('past_crop')
@ObjectType({ description: 'What a gardener remembers growing in a bed. It is not a plant, and is in no count.' })
export class PastCrop {
  @IdColumn()
  @Shown(() => ID, 'Identifies the record.')
  id!: string;

  @ReferenceColumn('collection', 'CASCADE')
  @Index()
  collectionId!: string;

  @ArchiveKeyColumn()
  archiveKey!: string;

  @ReferenceColumn('location', 'CASCADE')
  @Index()
  locationId!: string;

  @Column('integer')
  @Shown(() => Int, 'The year.')
  year!: number;

  @TextColumn()
  @Shown(() => String, 'What it was.')
  name!: string;

  @ReferenceColumn('plant_variety', 'SET NULL')
  @Index()
  plantVarietyId!: string | null;
}
