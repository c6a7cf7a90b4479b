import type { Message } from '@contract/message';
import { msg, t } from '@lingui/core/macro';
import { groupsOf } from '../../../lib/groups';
import { say } from '../../../lib/language';
import { LOCALE } from '../../../lib/locale';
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

/** The same fields, as they are written within a sentence. */
const IN_SENTENCE: Record<BadgeKeywordField | BadgePlantField, Message> = {
  CATEGORY: msg`category`,
  PLANT_TYPE: msg`plant type`,
  ALTERNATIVE_NAMES: msg`alternative names`,
  VARIETY_TAGS: msg`variety tags`,
  SOURCE_NAME: msg`source name`,
  NOTES: msg`notes`,
  GENUS: msg`genus`,
  SPECIES: msg`species`,
  COMMON_NAME: msg`common name`,
  SOURCE: msg`source`,
  PLANTED_DATE: msg`planted date`,
};

const allOf = (items: string[]): string => new Intl.ListFormat(LOCALE, { type: 'conjunction' }).format(items);
const anyOf = (items: string[]): string => new Intl.ListFormat(LOCALE, { type: 'disjunction' }).format(items);

/** A rule as a sentence, so that an administrator can check it without knowing how rules are stored. */
export function ruleInWords({ kind, keywords, statistic, atLeast, fields }: BadgeRuleInput): string {
  const matches = anyOf(
    groupsOf(keywords ?? [], ({ keyword }) => keyword).map((same) => {
      const places = anyOf(same.map(({ field }) => say(IN_SENTENCE[field])));
      return t`“${{ keyword: same[0].keyword }}” in its ${places}`;
    }),
  );
  const details = allOf((fields ?? []).map((field) => say(IN_SENTENCE[field]))) || '…';
  const least = atLeast?.toLocaleString(LOCALE) ?? '…';
  switch (kind) {
    case 'PLANT_KEYWORD':
      return t`Worn by each plant with ${matches}.`;
    case 'ANY_PLANT_KEYWORD':
      return t`Earned for any plant with ${matches}.`;
    case 'STATISTIC':
      return t`${{ statistic: say(STATISTICS[statistic ?? 'plantCount']) }}: ${least} or more.`;
    case 'EVERY_PLANT_HAS':
      return t`Every plant has a ${details}.`;
    case 'SEASONS':
      return t`Planted dates cover ${least} of the 4 seasons.`;
  }
}
