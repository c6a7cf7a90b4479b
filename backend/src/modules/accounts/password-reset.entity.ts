import { Entity, Index, Unique } from 'typeorm';
import { IdColumn, InstantColumn, ReferenceColumn, TextColumn } from '../../platform/database/columns';

/** A request for a reset link. It gets its token only as the mail goes out, so no usable token is ever stored. */
@Entity('password_reset')
@Unique(['tokenDigest'])
export class PasswordReset {
  @IdColumn()
  id!: string;

  @ReferenceColumn('account', 'CASCADE')
  @Index()
  userId!: string;

  /** The administrator who issued it, if one did. */
  @ReferenceColumn('account', 'SET NULL')
  createdById!: string | null;

  @TextColumn({ nullable: true })
  tokenDigest!: string | null;

  @InstantColumn({ nullable: true })
  expiresAt!: Date | null;

  /** When to try the mail next; null once it has gone. */
  @InstantColumn({ nullable: true })
  mailDueAt!: Date | null;

  @InstantColumn()
  createdAt!: Date;
}
