import { ID, Int, ObjectType } from 'type-graphql';
import { Column, Entity, ForeignKey, Index, Unique } from 'typeorm';
import type { Role } from '../../platform/context';
import { IdColumn, InstantColumn, ReferenceColumn, TextColumn } from '../../platform/database/columns';
import { Shown, ShownIfSet } from '../../platform/graphql';
import { RoleEnum } from '../collections/collection.entity';

@Entity('invite')
@Unique(['code'])
@ObjectType({ description: 'Lets someone register, or join a collection.' })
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

  @Column('uuid', { nullable: true })
  @ForeignKey('collection', { onDelete: 'CASCADE' })
  @Index()
  collectionId!: string | null;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => RoleEnum, 'In a link to join a collection, the role that it gives.')
  role!: Role | null;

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
  @ShownIfSet(() => Date, 'When an administrator withdrew it, or its maker lost the right to make it.')
  revokedAt!: Date | null;
}
