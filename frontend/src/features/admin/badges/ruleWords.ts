import { groupsOf } from '../../../lib/groups';
import type {
  BadgeKeywordField,
  BadgePlantField,
  BadgeRuleInput,
  BadgeRuleKind,
  BadgeStatistic,
} from '../../../lib/schema.generated';

export const ACCOUNT_RULE_KINDS: Record<Exclude<BadgeRuleKind, 'PLANT_KEYWORD'>, string> = {
  STATISTIC: 'A count reaches a number',
  ANY_PLANT_KEYWORD: 'Any plant matches a keyword',
  EVERY_PLANT_HAS: 'Every plant has certain details',
  SEASONS: 'Planted dates cover seasons',
};

export const VARIETY_KEYWORD_FIELDS = {
  CATEGORY: 'Category',
  PLANT_TYPE: 'Plant type',
  ALTERNATIVE_NAMES: 'Alternative names',
  VARIETY_TAGS: 'Variety tags',
};

export const KEYWORD_FIELDS: Record<BadgeKeywordField, string> = {
  ...VARIETY_KEYWORD_FIELDS,
  SOURCE_NAME: 'Source name',
  NOTES: 'Notes',
};

export const STATISTICS: Record<BadgeStatistic, string> = {
  plantCount: 'Plants',
  varietyCount: 'Different varieties',
  speciesCount: 'Different species',
  genusCount: 'Different genera',
  qrCodeCount: 'Plants with a QR code',
  accountAge: 'Days since joining',
  sourcesShared: 'Sources shared',
};

export const PLANT_FIELDS: Record<BadgePlantField, string> = {
  GENUS: 'Genus',
  SPECIES: 'Species',
  COMMON_NAME: 'Common name',
  SOURCE: 'Source',
  PLANTED_DATE: 'Planted date',
  NOTES: 'Notes',
};

const allOf = new Intl.ListFormat('en', { type: 'conjunction' });
const anyOf = new Intl.ListFormat('en', { type: 'disjunction' });

/** A rule as a sentence, so that an administrator can check it without knowing how rules are stored. */
export function ruleInWords({ kind, keywords, statistic, atLeast, fields }: BadgeRuleInput): string {
  const matches = anyOf.format(
    groupsOf(keywords ?? [], ({ keyword }) => keyword).map((same) => {
      const places = anyOf.format(same.map(({ field }) => KEYWORD_FIELDS[field].toLowerCase()));
      return `“${same[0].keyword}” in its ${places}`;
    }),
  );
  const least = atLeast?.toLocaleString() ?? '…';
  switch (kind) {
    case 'PLANT_KEYWORD':
      return `Worn by each plant with ${matches}.`;
    case 'ANY_PLANT_KEYWORD':
      return `Earned for any plant with ${matches}.`;
    case 'STATISTIC':
      return `${STATISTICS[statistic ?? 'plantCount']}: ${least} or more.`;
    case 'EVERY_PLANT_HAS':
      return `Every plant has a ${allOf.format((fields ?? []).map((field) => PLANT_FIELDS[field].toLowerCase())) || '…'}.`;
    case 'SEASONS':
      return `Planted dates cover ${least} of the 4 seasons.`;
  }
}
