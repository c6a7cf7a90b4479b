import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import type { VarietyName } from '../../contract/names';

/** What a collection has said that a doubtful text means. */
@Entity('name_answer')
export class NameAnswer {
  @PrimaryColumn('uuid') @ForeignKey('collection', { onDelete: 'CASCADE' }) collectionId!: string;
  @PrimaryColumn('text') textKey!: string;
  /** A name and not an id, since the variety may be yet to be made, or be merged later. Null is no variety. */
  @Column('jsonb', { nullable: true }) name!: VarietyName | null;
}
