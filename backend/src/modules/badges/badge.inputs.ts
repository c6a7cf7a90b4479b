import { ArgsType, InputType } from 'type-graphql';
import { checks } from '../../contract/checks';
import type { Day } from '../../contract/days';
import {
  BADGE_ICONS,
  BADGE_VARIANTS,
  type BadgeCategory,
  type BadgeIcon,
  type BadgeVariant,
} from '../../contract/vocabulary';
import { Kept, nested, Optional, Required } from '../../platform/input';
import { choice, day, listOf, oneOf, setOf, text, whole } from '../../platform/shapes';
import {
  type KeywordField,
  KeywordFieldEnum,
  type PlantField,
  PlantFieldEnum,
  type RuleKind,
  RuleKindEnum,
  type Statistic,
  StatisticEnum,
} from './badge-rule';
import { BadgeCategoryEnum } from './badge.entity';

const MOST_KEYWORDS = 50;

@InputType({ description: 'Holds when a field contains a keyword, in any case.' })
class BadgeKeywordInput {
  @Required(
    oneOf(KeywordFieldEnum),
    "Where to look. A plant badge is public, so it looks only in the variety's fields.",
  )
  field!: KeywordField;

  @Required(text(checks.badgeKeyword), 'What to look for.')
  keyword!: string;
}

@InputType({ description: 'What earns a badge.' })
export class BadgeRuleInput {
  @Required(oneOf(RuleKindEnum), 'Decides which of the other fields are needed.')
  kind!: RuleKind;

  @Optional(listOf(nested(BadgeKeywordInput), MOST_KEYWORDS), 'For the two keyword kinds. Any one is enough.')
  keywords?: BadgeKeywordInput[] | null;

  @Optional(oneOf(StatisticEnum), 'For `STATISTIC`.')
  statistic?: Statistic | null;

  @Optional(whole(1), 'For `STATISTIC`, and for `SEASONS` (1 to 4).')
  atLeast?: number | null;

  @Optional(setOf(oneOf(PlantFieldEnum), MOST_KEYWORDS), 'For `EVERY_PLANT_HAS`.')
  fields?: PlantField[] | null;
}

@InputType({ description: 'A new badge.' })
export class CreateBadgeInput {
  @Required(text(checks.badgeId), 'Lower-case letters, digits and hyphens. It cannot change.')
  badgeId!: string;

  @Required(text(checks.badgeName), 'What it is called.')
  name!: string;

  @Required(text(checks.badgeDescription), 'What it is for.')
  description!: string;

  @Required(choice(BADGE_ICONS), 'See `Badge.icon`.')
  icon!: BadgeIcon;

  @Required(choice(BADGE_VARIANTS), 'See `Badge.variant`.')
  variant!: BadgeVariant;

  @Required(oneOf(BadgeCategoryEnum), 'What kind of badge it is.')
  category!: BadgeCategory;

  @Required(nested(BadgeRuleInput), 'What earns it.')
  rule!: BadgeRuleInput;
}

@InputType({ description: 'Changes to a badge. An absent field is kept. Those who have earned it keep it.' })
export class UpdateBadgeInput {
  @Kept(text(checks.badgeName), 'What it is called.')
  name?: string;

  @Kept(text(checks.badgeDescription), 'What it is for.')
  description?: string;

  @Kept(choice(BADGE_ICONS), 'See `Badge.icon`.')
  icon?: BadgeIcon;

  @Kept(choice(BADGE_VARIANTS), 'See `Badge.variant`.')
  variant?: BadgeVariant;

  @Kept(oneOf(BadgeCategoryEnum), 'What kind of badge it is.')
  category?: BadgeCategory;

  @Kept(nested(BadgeRuleInput), 'What earns it.')
  rule?: BadgeRuleInput;
}

@ArgsType()
export class BadgeAnalyticsArgs {
  @Optional(oneOf(BadgeCategoryEnum), 'Only badges of this category.')
  category?: BadgeCategory | null;

  @Optional(day, 'Only what was earned, or plants added, from this day (UTC).')
  from?: Day | null;

  @Optional(day, 'Only up to and including this day (UTC).')
  to?: Day | null;
}
