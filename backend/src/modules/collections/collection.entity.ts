import { ID, ObjectType } from 'type-graphql';
import { Column, Entity, ForeignKey, Index, PrimaryColumn, Unique } from 'typeorm';
import { type Role, ROLES } from '../../contract/roles';
import { IdColumn, InstantColumn, NameColumn, TextColumn } from '../../platform/database/columns';
import { enumOf, Shown, ShownIfSet } from '../../platform/graphql';

export const RoleEnum = enumOf(
  'Role',
  'A viewer looks, a carer also logs care, an editor also changes, and the owner also manages members.',
  ROLES,
);

@Entity('collection')
@Unique(['publicId'])
@ObjectType({ description: 'Owns plants, sources, locations and labels, and may be shared among members.' })
export class Collection {
  @IdColumn()
  @Shown(() => ID, 'Identifies the collection.')
  id!: string;

  @NameColumn()
  @Shown(() => String, 'What it is called.')
  name!: string;

  @Column('boolean', { default: false })
  @Shown(() => Boolean, 'Visitors can browse its public plants on one page.')
  hasPublicPage!: boolean;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => String, 'The words at the top of that page.')
  introduction!: string | null;

  @Column('boolean', { default: false })
  @Shown(() => Boolean, 'That page shows the map, with the names of its locations and the pins that are not private.')
  hasPublicMap!: boolean;

  /** In the address of that page. */
  @TextColumn({ nullable: true })
  publicId!: string | null;

  @Column('boolean', { default: false })
  @Shown(() => Boolean, 'No plant of it has a public page, whatever its own switch says.')
  isPrivate!: boolean;

  @Column('integer', { default: 1 })
  nextPlantNumber!: number;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => String, 'How new plants are numbered, such as `{year}.####`. Without one: 1, 2, 3…')
  numberPattern!: string | null;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => String, 'The last frost of an average spring, as `04-20`.')
  lastFrost!: string | null;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => String, 'The first frost of an average autumn, as `10-25`.')
  firstFrost!: string | null;

  @Column('boolean', { default: false })
  @Shown(() => Boolean, 'It never freezes, so every crop can be sown all year, whatever the frost dates say.')
  isFrostFree!: boolean;

  @InstantColumn()
  createdAt!: Date;
}

@Entity('membership')
export class Membership {
  @PrimaryColumn('uuid')
  @ForeignKey('collection', { onDelete: 'CASCADE' })
  collectionId!: string;

  @PrimaryColumn('uuid')
  @ForeignKey('account', { onDelete: 'CASCADE' })
  @Index()
  userId!: string;

  @TextColumn()
  role!: Role;

  @InstantColumn()
  createdAt!: Date;
}
