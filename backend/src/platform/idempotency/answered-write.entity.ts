import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { InstantColumn, TextColumn } from '../database/columns';

/** What it takes to replace a secret that an answer showed. */
export interface SecretStub {
  kind: string;
  ref: unknown;
}

/** A write that came with an `Idempotency-Key`. The row commits with the write, and its answer follows. */
@Entity('answered_write')
export class AnsweredWrite {
  /** Of the key and whose it is. */
  @PrimaryColumn('text')
  keyDigest!: string;

  @Column('uuid', { nullable: true })
  @ForeignKey('account', { onDelete: 'CASCADE' })
  @Index()
  userId!: string | null;

  @TextColumn()
  requestDigest!: string;

  @TextColumn({ nullable: true })
  uploadDigest!: string | null;

  /** JSON, with a blank for each secret. */
  @TextColumn({ nullable: true })
  answer!: string | null;

  @Column('jsonb', { default: [] })
  secrets!: SecretStub[];

  @InstantColumn()
  createdAt!: Date;
}
