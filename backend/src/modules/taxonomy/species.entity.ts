import { ID, ObjectType } from 'type-graphql';
import { Column, Entity, ManyToOne, Unique } from 'typeorm';
import { IdColumn, NameColumn, SqlIndexes, TextColumn } from '../../platform/database/columns';
import { Shown } from '../../platform/graphql';
import { LeadsTo } from '../../platform/links';
import { Genus } from './genus.entity';

@Entity('species')
@SqlIndexes('species', ['by_text', 'for_figures', 'unknown', 'unconfirmed'])
@Unique(['genusId', 'nameKey'])
@ObjectType({ description: 'A species of a genus.' })
export class Species {
  @IdColumn()
  @Shown(() => ID, 'Identifies the species.')
  id!: string;

  @NameColumn()
  @Shown(() => String, 'The epithet alone: `deliciosa`, `× piperita`, or `sp.` when unknown.')
  name!: string;

  /** False while only imports have named it: see `unconfirmed.ts`. */
  @Column('boolean', { default: true })
  isConfirmed!: boolean;

  /** The name, folded. */
  @TextColumn()
  nameKey!: string;

  @Column('uuid')
  @Shown(() => ID, 'The id of its genus.')
  @LeadsTo('genus', () => Genus, 'Its genus.')
  genusId!: string;

  @ManyToOne(() => Genus, { eager: true, nullable: false })
  genus!: Genus;
}
