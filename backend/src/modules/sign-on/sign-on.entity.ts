import { Column, Entity, Index, PrimaryColumn, Unique } from 'typeorm';
import { IdColumn, InstantColumn, ReferenceColumn, TextColumn } from '../../platform/database/columns';

/** Who an account is at a provider. An email has no part in it, since a provider's users may choose their own. */
@Entity('linked_identity')
@Unique(['issuer', 'subject'])
@Unique(['userId', 'issuer'])
export class LinkedIdentity {
  @IdColumn()
  id!: string;

  @ReferenceColumn('account', 'CASCADE')
  userId!: string;

  @TextColumn()
  issuer!: string;

  @TextColumn()
  subject!: string;

  /** The provider's group made the account an administrator, and so may take that away. */
  @Column('boolean', { default: false })
  madeAdmin!: boolean;
}

/** Only the command line makes one. */
@Entity('sign_in_link')
export class SignInLink {
  @PrimaryColumn('text')
  tokenDigest!: string;

  @ReferenceColumn('account', 'CASCADE')
  @Index()
  userId!: string;

  @InstantColumn()
  expiresAt!: Date;
}
