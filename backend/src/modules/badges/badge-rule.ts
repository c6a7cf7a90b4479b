import { Int, ObjectType } from 'type-graphql';
import { enumOf, Shown, ShownIfSet } from '../../platform/graphql';

export const RuleKindEnum = enumOf(
  'BadgeRuleKind',
  'How a badge is earned. `PLANT_KEYWORD` is for plant badges, and the rest are for achievements and milestones.',
  ['PLANT_KEYWORD', 'ANY_PLANT_KEYWORD', 'STATISTIC', 'EVERY_PLANT_HAS', 'SEASONS'],
);
export type RuleKind = keyof typeof RuleKindEnum;

export const VARIETY_FIELDS = ['CATEGORY', 'PLANT_TYPE', 'ALTERNATIVE_NAMES', 'VARIETY_TAGS'] as const;
export type VarietyField = (typeof VARIETY_FIELDS)[number];

export const KeywordFieldEnum = enumOf('BadgeKeywordField', 'Where to look for a keyword.', [
  ...VARIETY_FIELDS,
  'SOURCE_NAME',
  'NOTES',
]);
export type KeywordField = keyof typeof KeywordFieldEnum;

export const StatisticEnum = enumOf('BadgeStatistic', 'A field of `UserStats`.', [
  'plantCount',
  'varietyCount',
  'speciesCount',
  'genusCount',
  'qrCodeCount',
  'accountAge',
  'sourcesShared',
]);
export type Statistic = keyof typeof StatisticEnum;

export const PlantFieldEnum = enumOf('BadgePlantField', 'Something that a plant may have on record.', [
  'GENUS',
  'SPECIES',
  'COMMON_NAME',
  'SOURCE',
  'PLANTED_DATE',
  'NOTES',
]);
export type PlantField = keyof typeof PlantFieldEnum;

@ObjectType({ description: 'Holds when a field contains a keyword, in any case.' })
export class BadgeKeyword {
  @Shown(() => KeywordFieldEnum, 'Where to look.')
  field!: KeywordField;

  @Shown(() => String, 'What to look for.')
  keyword!: string;
}

@ObjectType({ description: 'What earns a badge.' })
export class BadgeRule {
  @Shown(() => RuleKindEnum, 'Decides which of the other fields count.')
  kind!: RuleKind;

  @Shown(() => [BadgeKeyword], 'For the two keyword kinds. Any one is enough.')
  keywords!: BadgeKeyword[];

  @ShownIfSet(() => StatisticEnum, 'For `STATISTIC`.')
  statistic!: Statistic | null;

  @ShownIfSet(() => Int, 'For `STATISTIC`, and for `SEASONS` the number of seasons with a planted date.')
  atLeast!: number | null;

  @Shown(() => [PlantFieldEnum], 'For `EVERY_PLANT_HAS`. There must be at least one plant.')
  fields!: PlantField[];
}
