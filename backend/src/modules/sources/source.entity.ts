import { ID, ObjectType } from 'type-graphql';
import { Entity, Index } from 'typeorm';
import { keysOf } from '../../contract/keys';
import { SOURCE_TYPE_LABELS, type SourceType } from '../../contract/vocabulary';
import { IdColumn, InstantColumn, NameColumn, ReferenceColumn, TextColumn } from '../../platform/database/columns';
import { enumOf, Shown, ShownIfSet } from '../../platform/graphql';

export const SourceTypeEnum = enumOf(
  'SourceType',
  'The kind of place that plants come from.',
  keysOf(SOURCE_TYPE_LABELS),
);

@Entity('plant_source')
@Index(['collectionId', 'name'])
@ObjectType({ description: 'Where plants came from: a nursery, a seed company, a friend.' })
export class PlantSource {
  @IdColumn()
  @Shown(() => ID, 'Identifies the source.')
  id!: string;

  @ReferenceColumn('collection', 'CASCADE')
  collectionId!: string;

  @NameColumn()
  @Shown(() => String, 'What it is called.')
  name!: string;

  /** The name, folded. */
  @TextColumn()
  nameKey!: string;

  @TextColumn()
  @Shown(() => SourceTypeEnum, 'What kind of place it is.')
  type!: SourceType;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => String, 'An http or https address.')
  website!: string | null;

  @InstantColumn()
  @Shown(() => Date, 'When it was added.')
  createdAt!: Date;

  @InstantColumn()
  @Shown(() => Date, 'When it was last changed.')
  updatedAt!: Date;
}
