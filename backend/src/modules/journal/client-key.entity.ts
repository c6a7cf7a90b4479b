import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { InstantColumn } from '../../platform/database/columns';

/** A `logCare` that has happened. It outlives its entries, so a late repeat cannot bring back what was undone. */
@Entity('care_client_key')
export class CareClientKey {
  @PrimaryColumn('uuid')
  @ForeignKey('account', { onDelete: 'CASCADE' })
  userId!: string;

  @PrimaryColumn('text')
  key!: string;

  @Column('uuid', { array: true })
  entryIds!: string[];

  @InstantColumn()
  createdAt!: Date;
}
