import { ArgsType, InputType } from 'type-graphql';
import { checks } from '../../contract/checks';
import type { Day } from '../../contract/days';
import { msg } from '../../contract/message';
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
    msg('Field'),
    oneOf(KeywordFieldEnum),
    "Where to look. A plant badge is public, so it looks only in the variety's fields.",
  )
  field!: KeywordField;

  @Required(msg('Keyword'), text(checks.badgeKeyword), 'What to look for.')
  keyword!: string;
}

@InputType({ description: 'What earns a badge.' })
export class BadgeRuleInput {
  @Required(msg('Kind'), oneOf(RuleKindEnum), 'Decides which of the other fields are needed.')
  kind!: RuleKind;

  @Optional(
    msg('Keywords'),
    listOf(nested(BadgeKeywordInput), MOST_KEYWORDS),
    'For the two keyword kinds. Any one is enough.',
  )
  keywords?: BadgeKeywordInput[] | null;

  @Optional(msg('Statistic'), oneOf(StatisticEnum), 'For `STATISTIC`.')
  statistic?: Statistic | null;

  @Optional(msg('At least'), whole(1), 'For `STATISTIC`, and for `SEASONS` (1 to 4).')
  atLeast?: number | null;

  @Optional(msg('Fields'), setOf(oneOf(PlantFieldEnum), MOST_KEYWORDS), 'For `EVERY_PLANT_HAS`.')
  fields?: PlantField[] | null;
}

@InputType({ description: 'A new badge.' })
export class CreateBadgeInput {
  @Required(msg('Badge id'), text(checks.badgeId), 'Lower-case letters, digits and hyphens. It cannot change.')
  badgeId!: string;

  @Required(msg('Name'), text(checks.badgeName), 'What it is called.')
  name!: string;

  @Required(msg('Description'), text(checks.badgeDescription), 'What it is for.')
  description!: string;

  @Required(msg('Icon'), choice(BADGE_ICONS), 'See `Badge.icon`.')
  icon!: BadgeIcon;

  @Required(msg('Variant'), choice(BADGE_VARIANTS), 'See `Badge.variant`.')
  variant!: BadgeVariant;

  @Required(msg('Category'), oneOf(BadgeCategoryEnum), 'What kind of badge it is.')
  category!: BadgeCategory;

  @Required(msg('Rule'), nested(BadgeRuleInput), 'What earns it.')
  rule!: BadgeRuleInput;
}

@InputType({ description: 'Changes to a badge. An absent field is kept. Those who have earned it keep it.' })
export class UpdateBadgeInput {
  @Kept(msg('Name'), text(checks.badgeName), 'What it is called.')
  name?: string;

  @Kept(msg('Description'), text(checks.badgeDescription), 'What it is for.')
  description?: string;

  @Kept(msg('Icon'), choice(BADGE_ICONS), 'See `Badge.icon`.')
  icon?: BadgeIcon;

  @Kept(msg('Variant'), choice(BADGE_VARIANTS), 'See `Badge.variant`.')
  variant?: BadgeVariant;

  @Kept(msg('Category'), oneOf(BadgeCategoryEnum), 'What kind of badge it is.')
  category?: BadgeCategory;

  @Kept(msg('Rule'), nested(BadgeRuleInput), 'What earns it.')
  rule?: BadgeRuleInput;
}

@ArgsType()
export class BadgeAnalyticsArgs {
  @Optional(msg('Category'), oneOf(BadgeCategoryEnum), 'Only badges of this category.')
  category?: BadgeCategory | null;

  @Optional(msg('From'), day, 'Only what was earned, or plants added, from this day (UTC).')
  from?: Day | null;

  @Optional(msg('To'), day, 'Only up to and including this day (UTC).')
  to?: Day | null;
}
