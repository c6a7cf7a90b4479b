import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { Role } from '../../platform/context';
import { IdColumn, InstantColumn, NameColumn, TextColumn } from '../../platform/database/columns';

/** Owns plants, sources, locations and labels. */
@Entity('collection')
export class Collection {
  @IdColumn()
  id!: string;

  @NameColumn()
  name!: string;

  @Column('integer', { default: 1 })
  nextPlantNumber!: number;

  @InstantColumn()
  createdAt!: Date;
}

@Entity('membership')
export class Membership {
  @PrimaryColumn('uuid')
  @ForeignKey('collection', { onDelete: 'CASCADE' })
  collectionId!: string;

  @PrimaryColumn('uuid')
  @ForeignKey('account', { onDelete: 'CASCADE' })
  @Index()
  userId!: string;

  @TextColumn()
  role!: Role;

  @InstantColumn()
  createdAt!: Date;
}
