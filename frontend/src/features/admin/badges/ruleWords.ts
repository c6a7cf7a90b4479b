import type { Message } from '@contract/message';
import { msg } from '@lingui/core/macro';
import { groupsOf } from '../../../lib/groups';
import { say } from '../../../lib/language';
import type {
  BadgeKeywordField,
  BadgePlantField,
  BadgeRuleInput,
  BadgeRuleKind,
  BadgeStatistic,
} from '../../../lib/schema.generated';

export const ACCOUNT_RULE_KINDS: Record<Exclude<BadgeRuleKind, 'PLANT_KEYWORD'>, Message> = {
  STATISTIC: msg`A count reaches a number`,
  ANY_PLANT_KEYWORD: msg`Any plant matches a keyword`,
  EVERY_PLANT_HAS: msg`Every plant has certain details`,
  SEASONS: msg`Planted dates cover seasons`,
};

export const VARIETY_KEYWORD_FIELDS = {
  CATEGORY: msg`Category`,
  PLANT_TYPE: msg`Plant type`,
  ALTERNATIVE_NAMES: msg`Alternative names`,
  VARIETY_TAGS: msg`Variety tags`,
};

export const KEYWORD_FIELDS: Record<BadgeKeywordField, Message> = {
  ...VARIETY_KEYWORD_FIELDS,
  SOURCE_NAME: msg`Source name`,
  NOTES: msg`Notes`,
};

export const STATISTICS: Record<BadgeStatistic, Message> = {
  plantCount: msg`Plants`,
  varietyCount: msg`Different varieties`,
  speciesCount: msg`Different species`,
  genusCount: msg`Different genera`,
  qrCodeCount: msg`Plants with a QR code`,
  accountAge: msg`Days since joining`,
  sourcesShared: msg`Sources shared`,
};

export const PLANT_FIELDS: Record<BadgePlantField, Message> = {
  GENUS: msg`Genus`,
  SPECIES: msg`Species`,
  COMMON_NAME: msg`Common name`,
  SOURCE: msg`Source`,
  PLANTED_DATE: msg`Planted date`,
  NOTES: msg`Notes`,
};

const allOf = new Intl.ListFormat('en', { type: 'conjunction' });
const anyOf = new Intl.ListFormat('en', { type: 'disjunction' });

/** A rule as a sentence, so that an administrator can check it without knowing how rules are stored. */
export function ruleInWords({ kind, keywords, statistic, atLeast, fields }: BadgeRuleInput): string {
  const matches = anyOf.format(
    groupsOf(keywords ?? [], ({ keyword }) => keyword).map((same) => {
      const places = anyOf.format(same.map(({ field }) => say(KEYWORD_FIELDS[field]).toLowerCase()));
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
      return `${say(STATISTICS[statistic ?? 'plantCount'])}: ${least} or more.`;
    case 'EVERY_PLANT_HAS':
      return `Every plant has a ${allOf.format((fields ?? []).map((field) => say(PLANT_FIELDS[field]).toLowerCase())) || '…'}.`;
    case 'SEASONS':
      return `Planted dates cover ${least} of the 4 seasons.`;
  }
}
