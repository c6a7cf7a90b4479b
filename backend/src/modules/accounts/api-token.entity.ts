import { ID, ObjectType } from 'type-graphql';
import { Column, Entity, Index, Unique } from 'typeorm';
import { IdColumn, InstantColumn, ReferenceColumn, TextColumn } from '../../platform/database/columns';
import { Shown, ShownIfSet } from '../../platform/graphql';

@Entity('api_token')
@Unique(['tokenDigest'])
@ObjectType({ description: 'Lets a program act as you, until it is revoked.' })
export class ApiToken {
  @IdColumn()
  @Shown(() => ID, 'Identifies the token. It is not the token itself.')
  id!: string;

  @ReferenceColumn('account', 'CASCADE')
  @Index()
  userId!: string;

  @TextColumn()
  @Shown(() => String, 'What it is for.')
  name!: string;

  @Column('boolean')
  @Shown(() => Boolean, 'It can change nothing.')
  readOnly!: boolean;

  @Column('boolean', { default: false })
  @Shown(() => Boolean, 'It can read and log care, and change nothing else.')
  careOnly!: boolean;

  @ReferenceColumn('collection', 'CASCADE', { nullable: true })
  @Index()
  @ShownIfSet(() => ID, 'The only collection that it knows.')
  collectionId!: string | null;

  @InstantColumn({ nullable: true })
  @ShownIfSet(() => Date, 'When it stops working.')
  expiresAt!: Date | null;

  @TextColumn()
  tokenDigest!: string;

  @InstantColumn()
  @Shown(() => Date, 'When it was made.')
  createdAt!: Date;

  @InstantColumn({ nullable: true })
  @ShownIfSet(() => Date, 'When it was last used, to the minute.')
  lastUsedAt!: Date | null;
}
