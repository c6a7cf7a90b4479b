import { ID, ObjectType } from 'type-graphql';
import { Entity, Index } from 'typeorm';
import { IdColumn, InstantColumn, NameColumn, ReferenceColumn, SqlIndexes } from '../../platform/database/columns';
import { Shown, ShownIfSet } from '../../platform/graphql';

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
  parentId!: string | null;

  @NameColumn()
  @Shown(() => String, 'What it is called.')
  name!: string;

  @ReferenceColumn('account', 'SET NULL')
  assigneeId?: string | null;

  @InstantColumn()
  createdAt!: Date;
}
