import { ID, Int, ObjectType } from 'type-graphql';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { IdColumn, InstantColumn, ReferenceColumn, TextColumn, TextListColumn } from '../../platform/database/columns';
import { Shown, ShownIfSet } from '../../platform/graphql';
import type { Plant } from '../plants/plant.entity';
import type { SourceEdit } from './places';
import type { Problem } from './report';

/** The values that an import replaced, and the version of the plant that had them. */
export interface Overwritten {
  id: string;
  version: number;
  values: Partial<Plant>;
}

/** An import's report, and what Undo needs to know. The columns that can be large are read only when asked for. */
@Entity('import_run')
@ObjectType('Import', { description: 'An import that changed something and has not been undone.' })
export class ImportRun {
  /** Also the id of its action in the record of changes. */
  @IdColumn()
  @Shown(() => ID, 'Identifies the import.')
  id!: string;

  @ReferenceColumn('collection', 'CASCADE') @Index() collectionId!: string;
  @ReferenceColumn('account', 'SET NULL') authorId!: string | null;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => String, "The file's name, if it was given.")
  fileName!: string | null;

  @Column('integer', { default: 0 })
  @Shown(() => Int, 'How many plants it added.')
  created!: number;

  @Column('integer', { default: 0 })
  @Shown(() => Int, 'How many plants it changed.')
  updated!: number;

  @Column('integer', { default: 0 })
  @Shown(() => Int, 'How many were there already.')
  unchanged!: number;

  @InstantColumn()
  @Shown(() => Date, 'When it ran.')
  createdAt!: Date;

  @TextListColumn() headings!: string[];
  @Column('jsonb', { default: [], select: false }) problems!: Problem[];
  /** The cells of each row that has a problem, by its number. */
  @Column('jsonb', { default: {}, select: false }) problemRows!: Record<number, string[]>;

  @Column('uuid', { array: true, select: false }) sourceIds!: string[];
  @Column('uuid', { array: true, select: false }) locationIds!: string[];
  /** The plants that were here already, and got their history from it. */
  @Column('uuid', { array: true, default: '{}', select: false }) completedIds!: string[];
  @Column('jsonb', { select: false }) overwritten!: Overwritten[];
  @Column('jsonb', { default: [], select: false }) overwrittenSources!: SourceEdit[];
}

/** Which row a plant came from, so that the row is known when it comes again. */
@Entity('imported_plant')
export class ImportedPlant {
  @PrimaryColumn('uuid') @ForeignKey('plant', { onDelete: 'CASCADE' }) plantId!: string;
  @ReferenceColumn('import_run', 'CASCADE') @Index() importId!: string;
  @TextColumn() rowKey!: string;
  /** False for a plant from a spreadsheet, until a zip brings its journal and photos. */
  @Column('boolean', { default: false }) hasHistory!: boolean;
}
