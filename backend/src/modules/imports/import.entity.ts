import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { IdColumn, InstantColumn, ReferenceColumn, TextColumn } from '../../platform/database/columns';
import type { Plant } from '../plants/plant.entity';

/** The values that an import replaced, and the version of the plant that had them. */
export interface Overwritten {
  id: string;
  version: number;
  values: Partial<Plant>;
}

/** What Undo needs to know of an import. */
@Entity('import_run')
export class ImportRun {
  @IdColumn() id!: string;
  @ReferenceColumn('collection', 'CASCADE') @Index() collectionId!: string;
  @Column('uuid', { array: true }) sourceIds!: string[];
  @Column('uuid', { array: true }) locationIds!: string[];
  @Column('jsonb') overwritten!: Overwritten[];
  @InstantColumn() createdAt!: Date;
}

/** Which row a plant came from, so that the row is known when it comes again. */
@Entity('imported_plant')
export class ImportedPlant {
  @PrimaryColumn('uuid') @ForeignKey('plant', { onDelete: 'CASCADE' }) plantId!: string;
  @ReferenceColumn('import_run', 'CASCADE') @Index() importId!: string;
  @TextColumn() rowKey!: string;
}
