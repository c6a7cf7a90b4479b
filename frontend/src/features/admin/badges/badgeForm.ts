import { checks } from '@contract/checks';
import { foldText } from '@contract/text';
import { t } from '@lingui/core/macro';
import { array, lazy, object, string } from 'yup';
import type {
  BadgeCategory,
  BadgeKeywordInput,
  BadgePlantField,
  BadgeRuleInput,
  BadgeRuleKind,
  BadgeStatistic,
  CreateBadgeInput,
} from '../../../lib/schema.generated';
import { checked, wholeNumber } from '../../../lib/validation';
import type { EditableBadgeFragment } from './badgeAdmin.generated';
import { VARIETY_KEYWORD_FIELDS } from './ruleWords';

const SEASON_COUNT = 4;
const MAX_ID_LENGTH = 50;

/** Holds the settings of every kind of rule at once, so that trying another kind loses nothing. */
export interface BadgeValues {
  badgeId: string;
  name: string;
  description: string;
  icon: string;
  variant: string;
  category: BadgeCategory;
  /** Not asked for a plant badge, which has only one kind. */
  kind: Exclude<BadgeRuleKind, 'PLANT_KEYWORD'>;
  keywords: BadgeKeywordInput[];
  statistic: BadgeStatistic;
  atLeast: string;
  fields: BadgePlantField[];
}

export const BLANK_KEYWORD: BadgeKeywordInput = { field: 'CATEGORY', keyword: '' };

export function valuesOf(badge: EditableBadgeFragment | undefined): BadgeValues {
  const rule = badge?.rule;
  return {
    badgeId: badge?.badgeId ?? '',
    name: badge?.name ?? '',
    description: badge?.description ?? '',
    icon: badge?.icon ?? 'Star',
    variant: badge?.variant ?? 'success',
    category: badge?.category ?? 'achievement',
    kind: rule?.kind === 'PLANT_KEYWORD' ? 'ANY_PLANT_KEYWORD' : (rule?.kind ?? 'STATISTIC'),
    keywords: rule?.keywords.length ? rule.keywords.map(({ field, keyword }) => ({ field, keyword })) : [BLANK_KEYWORD],
    statistic: rule?.statistic ?? 'plantCount',
    atLeast: String(rule?.atLeast ?? 1),
    fields: rule?.fields ?? [],
  };
}

export const kindOf = ({ category, kind }: BadgeValues): BadgeRuleKind =>
  category === 'plant' ? 'PLANT_KEYWORD' : kind;

export const idFromName = (name: string): string =>
  (
    foldText(name)
      .replaceAll("'", '')
      .match(/[a-z0-9]+/g) ?? []
  )
    .join('-')
    .slice(0, MAX_ID_LENGTH);

export function ruleOf(values: BadgeValues): BadgeRuleInput {
  const kind = kindOf(values);
  const atLeast = Number(values.atLeast) || null;
  switch (kind) {
    case 'PLANT_KEYWORD':
    case 'ANY_PLANT_KEYWORD':
      return { kind, keywords: values.keywords.map(({ field, keyword }) => ({ field, keyword: keyword.trim() })) };
    case 'STATISTIC':
      return { kind, statistic: values.statistic, atLeast };
    case 'EVERY_PLANT_HAS':
      return { kind, fields: values.fields };
    case 'SEASONS':
      return { kind, atLeast };
  }
}

export function definitionOf(values: BadgeValues): Omit<CreateBadgeInput, 'badgeId'> {
  const { name, description, icon, variant, category } = values;
  return { name: name.trim(), description: description.trim(), icon, variant, category, rule: ruleOf(values) };
}

const keyword = object({ keyword: checked(checks.badgeKeyword) });
const varietyField = string().oneOf(
  Object.keys(VARIETY_KEYWORD_FIELDS),
  () => t`A plant badge can only look at the variety`,
);

const RULE_SCHEMAS = {
  PLANT_KEYWORD: { keywords: array(keyword.shape({ field: varietyField })) },
  ANY_PLANT_KEYWORD: { keywords: array(keyword) },
  STATISTIC: { atLeast: wholeNumber() },
  EVERY_PLANT_HAS: { fields: array().min(1, () => t`Choose at least one detail`) },
  SEASONS: { atLeast: wholeNumber(SEASON_COUNT) },
};

export const badgeSchema = lazy((values: BadgeValues) =>
  object({
    badgeId: checked(checks.badgeId),
    name: checked(checks.badgeName),
    description: checked(checks.badgeDescription),
    ...RULE_SCHEMAS[kindOf(values)],
  }),
);
