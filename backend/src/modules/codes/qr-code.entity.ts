import { Entity, Index, PrimaryColumn } from 'typeorm';
import { InstantColumn, ReferenceColumn } from '../../platform/database/columns';

/** The id on a printed label. Its row outlives the plant or source, so that it is never given out again. */
@Entity('qr_code')
export class QrCode {
  /** 16 Crockford base32 characters, in upper case. */
  @PrimaryColumn('text')
  id!: string;

  @ReferenceColumn('collection', 'SET NULL')
  @Index()
  collectionId!: string | null;

  @ReferenceColumn('plant', 'SET NULL')
  @Index()
  plantId!: string | null;

  @ReferenceColumn('plant_source', 'SET NULL')
  @Index()
  sourceId!: string | null;

  /** Null on a blank label. Of a plant's several codes, the earliest is its `qrCodeId`. */
  @InstantColumn({ nullable: true })
  attachedAt!: Date | null;

  @InstantColumn({ nullable: true })
  printedAt!: Date | null;

  @InstantColumn()
  createdAt!: Date;
}
