import { ID, ObjectType } from 'type-graphql';
import { Entity, Index } from 'typeorm';
import { IdColumn, InstantColumn, ReferenceColumn, TextColumn } from '../../platform/database/columns';
import { Shown, ShownIfSet } from '../../platform/graphql';

@Entity('session')
@ObjectType({ description: 'One sign-in on one device.' })
export class Session {
  @IdColumn()
  @Shown(() => ID, 'Identifies the session.')
  id!: string;

  @ReferenceColumn('account', 'CASCADE')
  @Index()
  userId!: string;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => String, 'What the browser or program called itself.')
  userAgent!: string | null;

  @InstantColumn()
  @Shown(() => Date, 'When it began.')
  createdAt!: Date;

  @InstantColumn()
  @Shown(() => Date, 'When it ends.')
  expiresAt!: Date;
}
