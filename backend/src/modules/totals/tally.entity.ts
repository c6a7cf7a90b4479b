import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';
import { SqlIndexes, TextColumn } from '../../platform/database/columns';

/**
 * A change to a count, written by a trigger. Changes are only ever added, so writers never wait for each other;
 * a count is the sum of its rows, and `addUpTallies` keeps those few.
 */
@Entity('tally')
@SqlIndexes('tally', ['by_label', 'to_add_up'])
export class TallyRow {
  @PrimaryGeneratedColumn('increment', { type: 'bigint' })
  id!: string;

  /** No foreign key: a collection's plants are counted out after it has gone. */
  @Column('uuid')
  collectionId!: string;

  @TextColumn()
  facet!: string;

  @TextColumn({ collation: 'C' })
  label!: string;

  @Column('bigint')
  count!: string;

  @Column('boolean', { default: false })
  isAddedUp!: boolean;
}
