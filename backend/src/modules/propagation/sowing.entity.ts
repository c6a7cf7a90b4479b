import { ID, Int, ObjectType } from 'type-graphql';
import { Column, Entity, Index } from 'typeorm';
import type { Day } from '../../contract/days';
import { IdColumn, InstantColumn, ReferenceColumn } from '../../platform/database/columns';
import { DayScalar, Shown, ShownIfSet } from '../../platform/graphql';

@Entity('sowing')
@ObjectType({ description: 'Seeds sown from one packet on one day. It stays whatever becomes of the seedlings.' })
export class Sowing {
  @IdColumn()
  @Shown(() => ID, 'Identifies the sowing.')
  id!: string;

  @ReferenceColumn('collection', 'CASCADE')
  @Index()
  collectionId!: string;

  @ReferenceColumn('plant', 'CASCADE')
  @Index()
  @Shown(() => ID, 'The id of the packet.')
  plantId!: string;

  @Column('date')
  @Shown(() => DayScalar, 'The day they were sown.')
  sownOn!: Day;

  @Column('integer')
  @Shown(() => Int, 'How many seeds were sown.')
  seedsSown!: number;

  @Column('integer', { nullable: true })
  @ShownIfSet(() => Int, 'How many came up, once they have been counted.')
  germinated!: number | null;

  @InstantColumn()
  createdAt!: Date;
}
