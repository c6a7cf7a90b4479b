// What is deleted leaves its own tables for these, so no other query has to know about the bin.
import { ID, ObjectType } from 'type-graphql';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { RecordTable } from '../../contract/history';
import type { Message } from '../../contract/message';
import { InstantColumn, ReferenceColumn, TextColumn, TextListColumn } from '../../platform/database/columns';
import { Shown } from '../../platform/graphql';

@Entity('bin_item')
@Index(['collectionId', 'deletedAt', 'id'])
@ObjectType({ description: 'Something that was deleted, and waits in the bin with everything that belonged to it.' })
export class BinItem {
  @PrimaryColumn('uuid')
  @Shown(() => ID, 'The id that it had, and has again once it is restored.')
  id!: string;

  @ReferenceColumn('collection', 'CASCADE')
  collectionId!: string;

  @TextColumn()
  tableName!: RecordTable;

  /** The plant that it belongs to, if it is part of one. */
  @Column('uuid', { nullable: true })
  @Index()
  plantId!: string | null;

  /** What may have been put in its place. A link to one of these counts as still cut. */
  @Column('uuid', { array: true })
  standInIds!: string[];

  /** The deletion, in the record of changes. */
  @Column('uuid')
  actionId!: string;

  @InstantColumn()
  @Shown(() => Date, 'When it was deleted.')
  deletedAt!: Date;

  /** Set by a restore: how it differs from what was deleted. */
  notes?: Message[];
}

/** The deleted row itself, or one that went with it. */
@Entity('bin_row')
export class BinRow {
  @PrimaryColumn('text')
  tableName!: string;

  @PrimaryColumn('text')
  recordId!: string;

  @ReferenceColumn('bin_item', 'CASCADE')
  @Index()
  itemId!: string;

  /** By column name. */
  @Column('jsonb')
  record!: Record<string, unknown>;

  /** What to remove from the file store when this row goes. */
  @TextListColumn()
  fileKeys!: string[];
}

/** A row elsewhere that pointed to one of an item's rows, and should again. */
@Entity('bin_link')
export class BinLink {
  @PrimaryColumn('uuid')
  @ForeignKey('bin_item', { onDelete: 'CASCADE' })
  itemId!: string;

  @PrimaryColumn('text')
  tableName!: string;

  @PrimaryColumn('text')
  columnName!: string;

  @PrimaryColumn('text')
  recordId!: string;

  @Column('uuid')
  targetId!: string;
}
