import { Column, Entity, PrimaryColumn, PrimaryGeneratedColumn } from 'typeorm';
import type { Plant } from '../plants/plant.entity';

/** The values that an import replaced, and the version of the plant that had them. */
export interface Overwritten {
  id: string;
  version: number;
  values: Partial<Plant>;
}

/** What Undo needs to know of an import. */
@Entity()
export class ImportRun {
  @PrimaryGeneratedColumn('uuid') id!: string;
  @Column('uuid') collectionId!: string;
  @Column('uuid', { array: true }) sourceIds!: string[];
  @Column('uuid', { array: true }) locationIds!: string[];
  @Column('jsonb') overwritten!: Overwritten[];
  @Column('timestamptz') createdAt!: Date;
}

/** Which row a plant came from, so that the row is known when it comes again. */
@Entity()
export class ImportedPlant {
  @PrimaryColumn('uuid') plantId!: string;
  @Column('uuid') importId!: string;
  @Column('text') rowKey!: string;
}
