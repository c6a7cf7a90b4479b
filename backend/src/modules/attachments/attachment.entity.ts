import { ID, Int, ObjectType } from 'type-graphql';
import { Column, Entity, Index } from 'typeorm';
import { IdColumn, InstantColumn, ReferenceColumn, TextColumn, TextListColumn } from '../../platform/database/columns';
import { Shown } from '../../platform/graphql';

@Entity('attachment')
@ObjectType({
  description: "A plant's document, such as a receipt, which only members can open. Upload a PDF through REST.",
})
export class Attachment {
  @IdColumn()
  @Shown(() => ID, 'Identifies the attachment.')
  id!: string;

  @ReferenceColumn('collection', 'CASCADE')
  @Index()
  collectionId!: string;

  @ReferenceColumn('plant', 'CASCADE')
  @Index()
  @Shown(() => ID, 'The id of its plant.')
  plantId!: string;

  @TextColumn()
  @Shown(() => String, 'What it is called, without its extension.')
  name!: string;

  @TextColumn({ default: 'pdf' })
  @Shown(() => String, 'What its file name ends in: `pdf`, unless it came from another program.')
  extension!: string;

  @Column('integer')
  @Shown(() => Int, 'Its size.')
  bytes!: number;

  /** What to remove from the file store when this row goes. */
  @TextListColumn()
  fileKeys!: string[];

  @InstantColumn()
  @Shown(() => Date, 'When it was added.')
  createdAt!: Date;
}
