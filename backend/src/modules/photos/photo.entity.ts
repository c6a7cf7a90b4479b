import { ID, Int, ObjectType } from 'type-graphql';
import { Column, Entity, Index, Unique } from 'typeorm';
import type { Day } from '../../contract/days';
import {
  IdColumn,
  InstantColumn,
  ReferenceColumn,
  SqlIndexes,
  TextColumn,
  TextListColumn,
} from '../../platform/database/columns';
import { DayScalar, Shown } from '../../platform/graphql';

@Entity('photo')
@SqlIndexes('photo', ['to_measure'])
@Unique(['plantId', 'clientKey'])
@ObjectType({ description: 'A photo of a plant: upright, and without its EXIF data. Upload one through REST.' })
export class Photo {
  @IdColumn()
  @Shown(() => ID, 'Identifies the photo.')
  id!: string;

  @ReferenceColumn('collection', 'CASCADE')
  @Index()
  collectionId!: string;

  @ReferenceColumn('plant', 'CASCADE')
  @Shown(() => ID, 'The id of the plant that it shows.')
  plantId!: string;

  @Column('date')
  @Shown(() => DayScalar, "The day it was taken: the camera's date, or else the day of the upload.")
  takenOn!: Day;

  @Column('integer')
  @Shown(() => Int, 'Of the full size, in pixels.')
  width!: number;

  @Column('integer')
  @Shown(() => Int, 'Of the full size, in pixels.')
  height!: number;

  /** Chosen by the gardener. Where none is, the first one added stands in. */
  @Column('boolean')
  isCover!: boolean;

  /** What to remove from the file store when this row goes. */
  @TextListColumn()
  fileKeys!: string[];

  /** Of all its files. Null until `measurePhotos` has reached it. */
  @Column('integer', { nullable: true })
  bytes!: number | null;

  @TextColumn({ nullable: true })
  clientKey!: string | null;

  @InstantColumn()
  @Shown(() => Date, 'When it was added.')
  createdAt!: Date;
}
