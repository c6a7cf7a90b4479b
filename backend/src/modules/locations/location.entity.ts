import { ID, Int, ObjectType } from 'type-graphql';
import { Column, Entity, Index } from 'typeorm';
import { IdColumn, InstantColumn, NameColumn, ReferenceColumn, SqlIndexes } from '../../platform/database/columns';
import { Shown, ShownIfSet } from '../../platform/graphql';
import { LeadsToIfSet } from '../../platform/links';

@Entity('location')
@SqlIndexes('location', ['assigned'])
@ObjectType({ description: 'A place where plants stand, which may be inside another.' })
export class Location {
  @IdColumn()
  @Shown(() => ID, 'Identifies the location.')
  id!: string;

  @ReferenceColumn('collection', 'CASCADE')
  @Index()
  collectionId!: string;

  @ReferenceColumn('location', 'SET NULL')
  @Index()
  @ShownIfSet(() => ID, 'The location that it is inside.')
  @LeadsToIfSet('parent', () => Location, 'The location that it is inside.')
  parentId!: string | null;

  @NameColumn()
  @Shown(() => String, 'What it is called.')
  name!: string;

  @Column('boolean', { default: false })
  @Shown(() => Boolean, 'Crops grow in it, so it shows how full it is and what grew there before.')
  isBed!: boolean;

  @Column('integer', { nullable: true })
  @ShownIfSet(() => Int, "A bed's length, in centimetres.")
  lengthCm!: number | null;

  @Column('integer', { nullable: true })
  @ShownIfSet(() => Int, "A bed's width, in centimetres.")
  widthCm!: number | null;

  @Column('boolean', { nullable: true })
  @ShownIfSet(() => Boolean, 'Frost and rain reach it. Null follows the location around it, and at the top means no.')
  isOutside!: boolean | null;

  @ReferenceColumn('account', 'SET NULL')
  assigneeId?: string | null;

  @InstantColumn()
  createdAt!: Date;
}
