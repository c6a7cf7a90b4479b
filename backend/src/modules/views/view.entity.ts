import { ID, ObjectType } from 'type-graphql';
import { Column, Entity, ForeignKey, Index, Unique } from 'typeorm';
import {
  IdColumn,
  NameColumn,
  ReferenceColumn,
  SqlIndexes,
  TextColumn,
  TextListColumn,
} from '../../platform/database/columns';
import { Shown } from '../../platform/graphql';

@Entity('plant_view')
@Unique(['token'])
@SqlIndexes('plant_view', ['by_name'])
@ObjectType({ description: 'A saved filter, sort, grouping and choice of columns.' })
export class PlantView {
  @IdColumn()
  @Shown(() => ID, 'Identifies the view.')
  id!: string;

  @ReferenceColumn('collection', 'CASCADE')
  collectionId!: string;

  /** The only member who sees it. Null if they all do. */
  @Column('uuid', { nullable: true })
  @ForeignKey('account', { onDelete: 'CASCADE' })
  @Index()
  ownerId!: string | null;

  @NameColumn()
  @Shown(() => String, 'What it is called.')
  name!: string;

  @TextColumn()
  @Shown(() => String, 'The query of its address in My Plants, such as `sort=name&where=genus~is~Hoya`.')
  address!: string;

  /** Set while it is published. Not hashed, so that the link can be copied again. */
  @TextColumn({ nullable: true })
  token!: string | null;

  @TextListColumn()
  @Shown(() => [String], 'All that its public page shows. Adding a column to the view does not add it here.')
  publicColumns!: string[];

  @ReferenceColumn('account', 'SET NULL')
  @Index()
  publisherId!: string | null;
}
