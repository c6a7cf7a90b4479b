import { Column, Entity } from 'typeorm';
import type { VarietyName } from '../../contract/names';
import { IdColumn, ReferenceColumn, SqlIndexes, TextColumn } from '../../platform/database/columns';

/** What a collection has said that a doubtful text means. */
@Entity('name_answer')
@SqlIndexes('name_answer', ['of_text'])
export class NameAnswer {
  @IdColumn() id!: string;
  @ReferenceColumn('collection', 'CASCADE') collectionId!: string;
  /** Folded. */
  @TextColumn() text!: string;
  /** A name and not an id, since the variety may be yet to be made, or be merged later. Null is no variety. */
  @Column('jsonb', { nullable: true }) name!: VarietyName | null;
}
