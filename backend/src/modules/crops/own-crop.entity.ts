import { Column, Entity, Index, Unique } from 'typeorm';
import { ArchiveKeyColumn, IdColumn, ReferenceColumn, TextColumn } from '../../platform/database/columns';

const NumberColumn = (): PropertyDecorator => Column('integer', { nullable: true });

/** What a collection says of a variety, in place of the catalogue. A null leaves the catalogue's value. */
@Entity('own_crop')
@Unique(['collectionId', 'plantVarietyId'])
export class OwnCrop {
  @IdColumn()
  id!: string;

  @ReferenceColumn('collection', 'CASCADE')
  collectionId!: string;

  @ArchiveKeyColumn()
  archiveKey!: string;

  @ReferenceColumn('plant_variety', 'SET NULL')
  @Index()
  plantVarietyId!: string | null;

  /** As `writeTimings` gives them. */
  @TextColumn({ nullable: true })
  timings!: string | null;

  @NumberColumn()
  daysToGermination!: number | null;

  @NumberColumn()
  daysToHarvest!: number | null;

  @NumberColumn()
  harvestWeeks!: number | null;

  @NumberColumn()
  spacingCm!: number | null;

  @NumberColumn()
  seedLifeYears!: number | null;

  @Column('boolean', { nullable: true })
  isTender!: boolean | null;
}
