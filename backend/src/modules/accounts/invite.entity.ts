import { ID, Int, ObjectType } from 'type-graphql';
import { Column, Entity, Unique } from 'typeorm';
import { IdColumn, InstantColumn, ReferenceColumn, TextColumn } from '../../platform/database/columns';
import { Shown, ShownIfSet } from '../../platform/graphql';

@Entity('invite')
@Unique(['code'])
@ObjectType({ description: 'Lets someone register.' })
export class Invite {
  @IdColumn()
  @Shown(() => ID, 'Identifies the invite.')
  id!: string;

  @TextColumn()
  @Shown(() => String, 'As `XXX-XXX-XXX`.')
  code!: string;

  @Column('integer')
  @Shown(() => Int, 'How many accounts it can make.')
  maxUses!: number;

  @Column('integer', { default: 0 })
  @Shown(() => Int, 'How many accounts it has made.')
  uses!: number;

  @Column('boolean')
  @Shown(() => Boolean, 'Whoever uses it is an administrator.')
  makesAdmin!: boolean;

  /** Null for one from start-up or the command line. */
  @ReferenceColumn('account', 'SET NULL')
  createdById!: string | null;

  @InstantColumn()
  @Shown(() => Date, 'When it was made.')
  createdAt!: Date;

  @InstantColumn()
  @Shown(() => Date, 'When it stops working.')
  expiresAt!: Date;

  @InstantColumn({ nullable: true })
  @ShownIfSet(() => Date, 'When an administrator withdrew it.')
  revokedAt!: Date | null;
}
