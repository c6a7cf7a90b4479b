import { ID, Int, ObjectType } from 'type-graphql';
import { Column, Entity, Index } from 'typeorm';
import type { Day } from '../../contract/days';
import type { Stock } from '../../contract/seeds';
import { IdColumn, InstantColumn, ReferenceColumn, TextColumn } from '../../platform/database/columns';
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

  @Column('boolean', { default: false })
  @Shown(() => Boolean, 'It is a germination test, which makes no plants.')
  isTest!: boolean;

  /** This and the next two are what Undo takes back. */
  @TextColumn({ nullable: true })
  stockTaken!: Stock | null;

  @Column('uuid', { array: true, default: '{}' })
  @Shown(() => [ID], 'The ids of the plants that it made. Empty if it came in a zip or from release 0.1.')
  seedlingIds!: string[];

  /** The entry in the packet's journal that settled its task. */
  @Column('uuid', { nullable: true })
  entryId!: string | null;

  @InstantColumn()
  createdAt!: Date;
}
