// Triggers write these tables: see `record_changes` in the migrations. They have no foreign keys, since a record
// outlasts what it is about. Changes to what the whole server shares are filed under the nil UUID.
import { Column, Entity, Generated, PrimaryColumn } from 'typeorm';
import type { Way } from '../../platform/database/action';
import { InstantColumn, SqlIndexes, TextColumn } from '../../platform/database/columns';

/** One transaction's work in one collection. */
@Entity('change_action')
export class ChangeAction {
  @PrimaryColumn('uuid')
  collectionId!: string;

  @PrimaryColumn('uuid')
  id!: string;

  @InstantColumn()
  at!: Date;

  /** The context's `action`. Null for a statement that ran outside `inTransaction`, such as a migration's. */
  @TextColumn({ nullable: true })
  name!: string | null;

  @TextColumn()
  way!: Way;

  @Column('uuid', { nullable: true })
  actorId!: string | null;

  /** Their username at the time, or a sitter's name. */
  @TextColumn({ nullable: true })
  actorName!: string | null;

  @TextColumn({ nullable: true })
  tokenName!: string | null;
}

/** What an action did to one row. */
@Entity('change')
@SqlIndexes('change', ['of_plant'])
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
  recordId!: string;

  /** The plant that the row is, or belongs to. */
  @Column('uuid', { nullable: true })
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
