// Triggers write these tables: see `record_changes` in the migrations. They have no foreign keys, since a record
// outlasts what it is about. Changes to what the whole server shares are filed under the nil UUID.
import { ID, ObjectType } from 'type-graphql';
import { Column, Entity, Generated, PrimaryColumn } from 'typeorm';
import type { Way } from '../../platform/database/action';
import { InstantColumn, SqlIndexes, TextColumn } from '../../platform/database/columns';
import { enumOf, Shown, ShownIfSet } from '../../platform/graphql';

const WayEnum = enumOf<Way>('Way', 'How a change came.', ['APP', 'TOKEN', 'COMMAND', 'SITTER', 'SERVER']);
export const EffectEnum = enumOf('Effect', 'What was done to a record.', ['INSERT', 'UPDATE', 'DELETE']);

/** One transaction's work in one collection. */
@Entity('change_action')
@SqlIndexes('change_action', ['by_time', 'by_actor'])
@ObjectType('Action', { description: 'One thing that someone did, such as an edit, a bulk action or an import.' })
export class ChangeAction {
  @PrimaryColumn('uuid')
  collectionId!: string;

  @PrimaryColumn('uuid')
  @Shown(() => ID, 'Identifies the action.')
  id!: string;

  @InstantColumn()
  @Shown(() => Date, 'When.')
  at!: Date;

  /** Orders those of one instant. */
  @Column('bigint')
  @Generated('increment')
  position!: string;

  /** The context's `action`. Null for a statement that ran outside `inTransaction`, such as a migration's. */
  @TextColumn({ nullable: true })
  name!: string | null;

  @TextColumn()
  @Shown(() => WayEnum, 'How it came.')
  way!: Way;

  @Column('uuid', { nullable: true })
  actorId!: string | null;

  /** Their username at the time, or a sitter's name. */
  @TextColumn({ nullable: true })
  @ShownIfSet(() => String, "Who: their username at the time, or a sitter's name.")
  actorName!: string | null;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => String, 'The name of the API token that it came through.')
  tokenName!: string | null;

  /** How many changes it made of each sort, such as `UPDATE plant`. */
  @Column('jsonb', { default: {} })
  counts!: Partial<Record<string, number>>;
}

/** What an action did to one row. */
@Entity('change')
@SqlIndexes('change', ['of_plant', 'of_deleted'])
@ObjectType({ description: 'What an action did to one record.' })
export class Change {
  @PrimaryColumn('uuid')
  collectionId!: string;

  @PrimaryColumn('uuid')
  actionId!: string;

  /** Rises in the order of writing, which is not always the order of committing. */
  @PrimaryColumn('bigint')
  @Generated('increment')
  position!: string;

  @TextColumn()
  tableName!: string;

  /** The last column of the row's primary key. */
  @TextColumn()
  @Shown(() => ID, 'The id of the record.')
  recordId!: string;

  @Column('uuid', { nullable: true })
  @ShownIfSet(() => ID, 'The id of the plant that the record is, or belongs to.')
  plantId!: string | null;

  @TextColumn()
  kind!: 'INSERT' | 'UPDATE' | 'DELETE';

  /** By column name: what an update replaced, or the whole of a deleted row. */
  @Column('jsonb', { nullable: true })
  before!: Record<string, unknown> | null;

  /** What an update wrote. A new row is not copied: its first values are the `before` of what followed, or still there. */
  @Column('jsonb', { nullable: true })
  after!: Record<string, unknown> | null;
}

/** A variety, source or location that has gone into another. */
@Entity('merged_record')
export class MergedRecord {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('uuid')
  intoId!: string;
}
