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
import { DayScalar, Shown, ShownIfSet } from '../../platform/graphql';

@Entity('photo')
@SqlIndexes('photo', ['to_measure', 'by_digest', 'in_inbox', 'of_label', 'of_location', 'on_show'])
@Unique(['plantId', 'clientKey'])
@ObjectType({ description: 'A photo of a plant: upright, and without its EXIF data. Upload one through REST.' })
export class Photo {
  @IdColumn()
  @Shown(() => ID, 'Identifies the photo.')
  id!: string;

  @ReferenceColumn('collection', 'CASCADE')
  @Index()
  collectionId!: string;

  /** Without one, the API shows it as an `InboxPhoto` or a `LocationPhoto`. */
  @ReferenceColumn('plant', 'CASCADE', { nullable: true })
  @Shown(() => ID, 'The id of the plant that it shows.')
  plantId!: string | null;

  /** It is of a location or the garden, and so needs no plant. */
  @Column('boolean', { default: false })
  showsGround!: boolean;

  /** The garden's public page shows it. */
  @Column('boolean', { default: false })
  isOnShow?: boolean;

  @ReferenceColumn('location', 'SET NULL')
  locationId!: string | null;

  @Column('date')
  @Shown(() => DayScalar, "The day it was taken: the camera's date, or else the day of the upload.")
  takenOn!: Day;

  /** By the camera's clock. It orders the photos of one day. */
  @TextColumn({ nullable: true })
  takenTime!: string | null;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => String, 'A few words about it, which no public page shows.')
  caption!: string | null;

  /** The id in the QR code that it shows, if it came through the inbox. */
  @TextColumn({ nullable: true })
  labelCode!: string | null;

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

  /** Of its full size, by which the inbox knows it again. Null until `measurePhotos` has reached it. */
  @TextColumn({ nullable: true })
  digest!: string | null;

  @ReferenceColumn('account', 'SET NULL')
  @Index()
  authorId!: string | null;

  @TextColumn({ nullable: true })
  clientKey!: string | null;

  @InstantColumn()
  @Shown(() => Date, 'When it was added.')
  createdAt!: Date;
}
