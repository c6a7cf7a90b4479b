import { Entity, Index, Unique } from 'typeorm';
import { IdColumn, ReferenceColumn } from '../../platform/database/columns';

/** A photo from a plant's album, shown with one of its entries. Either outlives the other. */
@Entity('journal_photo')
@Unique(['entryId', 'photoId'])
export class EntryPhoto {
  @IdColumn()
  id!: string;

  @ReferenceColumn('journal_entry', 'CASCADE')
  entryId!: string;

  @ReferenceColumn('photo', 'CASCADE')
  @Index()
  photoId!: string;
}
