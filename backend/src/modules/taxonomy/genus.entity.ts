import { ID, ObjectType } from 'type-graphql';
import { Column, Entity, Unique } from 'typeorm';
import { IdColumn, NameColumn, SqlIndexes, TextColumn } from '../../platform/database/columns';
import { Shown, ShownIfSet } from '../../platform/graphql';

@Entity('genus')
@SqlIndexes('genus_by', ['name', 'start', 'text'])
@SqlIndexes('genus', ['unconfirmed'])
@Unique(['nameKey'])
@ObjectType({ description: 'A genus. The whole server shares the taxonomy.' })
export class Genus {
  @IdColumn()
  @Shown(() => ID, 'Identifies the genus.')
  id!: string;

  @NameColumn()
  @Shown(() => String, 'Such as `Monstera`, or `× Fatshedera` for a hybrid.')
  name!: string;

  /** False while only imports have named it: see `unconfirmed.ts`. */
  @Column('boolean', { default: true })
  isConfirmed!: boolean;

  /** The name, folded. */
  @TextColumn()
  nameKey!: string;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => String, 'Such as `Araceae`.')
  family!: string | null;
}
