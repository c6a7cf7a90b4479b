import { Int, ObjectType } from 'type-graphql';
import { Column, Entity, ForeignKey } from 'typeorm';
import { IdColumn, SqlIndexes } from '../../platform/database/columns';
import { ShownIfSet } from '../../platform/graphql';

@ObjectType({ description: 'The most that an account may keep in the collections that it owns.' })
export class Caps {
  @Column('integer', { nullable: true })
  @ShownIfSet(() => Int, 'Plants of any status. Null for no limit.')
  plants!: number | null;

  @Column('integer', { nullable: true })
  @ShownIfSet(() => Int, 'Megabytes of photos, of a million bytes each. Null for no limit.')
  photoMb!: number | null;
}

@Entity('cap')
@SqlIndexes('cap', ['of_user'])
export class CapRow extends Caps {
  @IdColumn()
  id!: string;

  /** Null for the default, which holds for each account that has no row. */
  @Column('uuid', { nullable: true })
  @ForeignKey('account', { onDelete: 'CASCADE' })
  userId!: string | null;
}
