import { ID, Int, ObjectType } from 'type-graphql';
import { Column, Entity, ManyToOne, Unique } from 'typeorm';
import { GROWTH_PATTERNS, type GrowthPattern } from '../../contract/vocabulary';
import {
  IdColumn,
  InstantColumn,
  NameColumn,
  ReferenceColumn,
  SqlIndexes,
  TextColumn,
  TextListColumn,
} from '../../platform/database/columns';
import { enumOf, Shown, ShownIfSet } from '../../platform/graphql';
import { LeadsTo } from '../../platform/links';
import { Species } from './species.entity';

export const GrowthPatternEnum = enumOf('GrowthPattern', 'How long a plant lives.', GROWTH_PATTERNS);

export const LightEnum = enumOf('Light', 'The light that a plant likes.', [
  'FULL_SUN',
  'PART_SHADE',
  'SHADE',
  'BRIGHT_INDIRECT',
  'LOW_LIGHT',
]);
export type Light = keyof typeof LightEnum;

export const ToxicityEnum = enumOf('Toxicity', 'Whether a plant is poisonous to eat.', [
  'TOXIC',
  'TOXIC_PARTS',
  'NON_TOXIC',
]);
export type Toxicity = keyof typeof ToxicityEnum;

/** What the catalogue says about growing and eating a plant. Only an administrator changes it. */
export const CARE_FIELDS = ['light', 'waterEveryDays', 'toxicToPets', 'toxicToPeople'] as const;

export type VarietyOrigin = 'starter' | 'checklist' | 'member';

/** It is always loaded with its species and genus. */
@Entity('plant_variety')
@Unique('plant_variety_species_id_name_key_key', ['speciesId', 'nameKey', 'holderId'])
@SqlIndexes('plant_variety', ['search_words_idx', 'garden_words', 'by_rank', 'for_figures', 'unconfirmed'])
@ObjectType({ description: 'A kind of plant: a species, a lower rank of one, or a cultivar.' })
export class PlantVariety {
  @IdColumn()
  @Shown(() => ID, 'Identifies the variety.')
  id!: string;

  @Column('uuid')
  @Shown(() => ID, 'The id of its species.')
  @LeadsTo('species', () => Species, 'Its species.')
  speciesId!: string;

  @ManyToOne(() => Species, { eager: true, nullable: false })
  species!: Species;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => String, 'Any rank below the species, such as `var. capitata`.')
  subspecies!: string | null;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => String, 'The cultivar, without its quotes.')
  cultivarName!: string | null;

  @NameColumn()
  @Shown(() => String, 'What most people call it.')
  primaryCommonName!: string;

  @TextListColumn()
  @Shown(() => [String], 'Its other common names.')
  alternativeNames!: string[];

  @TextListColumn()
  @Shown(() => [String], 'Its old botanical names.')
  synonyms!: string[];

  @TextColumn({ nullable: true })
  @ShownIfSet(() => String, 'Such as `vegetable` or `houseplant`. `herb` means a kitchen herb.')
  plantType!: string | null;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => String, 'Free text, which plant badges look in.')
  category!: string | null;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => GrowthPatternEnum, 'How long it lives.')
  growthPattern!: GrowthPattern | null;

  @TextListColumn()
  @Shown(() => [String], 'Special attributes, such as `heirloom`.')
  tags!: string[];

  @TextColumn({ nullable: true })
  @ShownIfSet(() => LightEnum, 'Model-compiled general guidance.')
  light!: Light | null;

  @Column('integer', { nullable: true })
  @ShownIfSet(() => Int, 'A watering interval to start from. Model-compiled general guidance.')
  waterEveryDays!: number | null;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => ToxicityEnum, 'Model-compiled general guidance. Null means unknown, never safe.')
  toxicToPets!: Toxicity | null;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => ToxicityEnum, 'Model-compiled general guidance. Null means unknown, never safe.')
  toxicToPeople!: Toxicity | null;

  @TextColumn()
  origin!: VarietyOrigin;

  /** False while only imports have named it: see `unconfirmed.ts`. */
  @Column('boolean', { default: true })
  isConfirmed!: boolean;

  /** The collection whose import made it, until it is confirmed. Each has a record of its own, with its own details. */
  @Column('uuid', { nullable: true })
  holderId!: string | null;

  /** 1 to 5 in the starter catalogue, and otherwise 0. */
  @Column('integer')
  popularity!: number;

  @ReferenceColumn('account', 'SET NULL')
  createdById!: string | null;

  /** Once someone has edited it, a later catalogue leaves it alone. */
  @InstantColumn({ nullable: true })
  editedAt!: Date | null;

  /** This and the columns below come from `indexColumnsOf`. */
  @TextColumn()
  nameKey!: string;

  @TextColumn({ select: false })
  searchText?: string;

  @Column('tsvector', { select: false })
  searchWords?: string;

  @Column('integer', { select: false })
  searchRank?: number;
}
