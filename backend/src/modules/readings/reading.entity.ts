import { Column, Entity, Index, Unique } from 'typeorm';
import { IdColumn, InstantColumn, ReferenceColumn, TextColumn } from '../../platform/database/columns';

/** What a sensor last said in one hour. It is no journal entry, and leaves no record of changes. */
@Entity('reading')
@Unique(['plantId', 'name', 'hour'])
export class Reading {
  @IdColumn()
  id!: string;

  @ReferenceColumn('collection', 'CASCADE')
  @Index()
  collectionId!: string;

  @ReferenceColumn('plant', 'CASCADE')
  plantId!: string;

  @TextColumn()
  name!: string;

  @InstantColumn()
  hour!: Date;

  @TextColumn()
  unit!: string;

  @Column('float8')
  value!: number;
}
