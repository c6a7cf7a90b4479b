import { BADGE_WORDS } from '../../contract/badge-words';
import { keysOf } from '../../contract/keys';
import type { BadgeCategory, BadgeIcon, BadgeVariant } from '../../contract/vocabulary';
import type { Context } from '../../platform/context';
import { insertAll } from '../../platform/database/bulk';
import { readServerValue, writeServerValue } from '../../platform/database/server-value';
import { inTransaction } from '../../platform/database/transaction';
import { english } from '../../platform/language';
import type { BadgeKeyword, BadgeRule, KeywordField, RuleKind, Statistic } from './badge-rule';
import { Badge } from './badge.entity';
import { EDIBLE } from './edible';

const rule = (kind: RuleKind, parts: Partial<BadgeRule>): BadgeRule => ({
  kind,
  keywords: [],
  statistic: null,
  atLeast: null,
  fields: [],
  ...parts,
});

const within = (fields: KeywordField[], ...words: string[]): BadgeKeyword[] =>
  words.flatMap((keyword) => fields.map((field) => ({ field, keyword })));

const onPlant = (...keywords: BadgeKeyword[][]): BadgeRule => rule('PLANT_KEYWORD', { keywords: keywords.flat() });
const onAnyPlant = (...keywords: BadgeKeyword[][]): BadgeRule =>
  rule('ANY_PLANT_KEYWORD', { keywords: keywords.flat() });
const reaching = (statistic: Statistic, atLeast: number): BadgeRule => rule('STATISTIC', { statistic, atLeast });

const DESCRIBED: KeywordField[] = ['CATEGORY', 'PLANT_TYPE', 'ALTERNATIVE_NAMES'];
const DESCRIBED_OR_TAGGED: KeywordField[] = [...DESCRIBED, 'VARIETY_TAGS'];
const NOT_THE_TYPE: KeywordField[] = ['CATEGORY', 'ALTERNATIVE_NAMES'];

type Row = [id: keyof typeof BADGE_WORDS, icon: BadgeIcon, variant: BadgeVariant, rule: BadgeRule];

const STANDARD: Record<BadgeCategory, Row[]> = {
  plant: [
    ['native-plant', 'GlobeAmericas', 'success', onPlant(within(DESCRIBED_OR_TAGGED, 'native'))],
    ['heirloom', 'Star', 'warning', onPlant(within(DESCRIBED_OR_TAGGED, 'heirloom'))],
    ['rare-species', 'Sparkles', 'purple', onPlant(within(DESCRIBED_OR_TAGGED, 'rare'))],
    ['pollinator', 'BugAnt', 'pink', onPlant(within(DESCRIBED, 'pollinator'))],
    [
      EDIBLE,
      'Cake',
      'success',
      onPlant(within(['CATEGORY', 'PLANT_TYPE'], 'vegetable', 'herb', 'fruit', 'berry', 'spice')),
    ],
    ['medicinal', 'Beaker', 'info', onPlant(within(DESCRIBED, 'medicinal'))],
    ['indoor', 'Home', 'indigo', onPlant(within(NOT_THE_TYPE, 'indoor'), within(['PLANT_TYPE'], 'houseplant'))],
    [
      'drought-tolerant',
      'Sun',
      'warning',
      onPlant(within(NOT_THE_TYPE, 'drought'), within(['PLANT_TYPE'], 'succulent')),
    ],
  ],
  achievement: [
    ['garden-starter', 'Flag', 'success', reaching('plantCount', 1)],
    ['variety-hunter', 'MagnifyingGlass', 'info', reaching('varietyCount', 5)],
    ['species-collector', 'RectangleStack', 'purple', reaching('speciesCount', 10)],
    ['genus-explorer', 'AcademicCap', 'indigo', reaching('genusCount', 5)],
    [
      'seed-saver',
      'ArchiveBox',
      'warning',
      onAnyPlant(within(['SOURCE_NAME'], 'seed', 'saved'), within(['NOTES'], 'seed')),
    ],
    ['local-sourcer', 'MapPin', 'secondary', onAnyPlant(within(['SOURCE_NAME'], 'local', 'nursery'))],
    ['season-grower', 'Calendar', 'pink', rule('SEASONS', { atLeast: 4 })],
    ['centurion', 'Trophy', 'gold', reaching('plantCount', 100)],
    [
      'botanical-scholar',
      'BookOpen',
      'indigo',
      rule('EVERY_PLANT_HAS', { fields: ['GENUS', 'SPECIES', 'COMMON_NAME'] }),
    ],
  ],
  milestone: [
    ['anniversary', 'Gift', 'gold', reaching('accountAge', 365)],
    ['qr-pioneer', 'QrCode', 'gray', reaching('qrCodeCount', 50)],
    ['community', 'Users', 'info', reaching('sourcesShared', 1)],
  ],
};

const SEEDED = 'standard-badges';

/** Once only, so that what an administrator changes or deletes stays so. */
export function seedStandardBadges(outer: Context): Promise<void> {
  return inTransaction(outer, async (ctx) => {
    if (await readServerValue(ctx.db, SEEDED)) return;
    const badges = keysOf(STANDARD).flatMap((category) =>
      STANDARD[category].map(([id, icon, variant, rule]) => ({
        id,
        name: english(BADGE_WORDS[id].name),
        description: english(BADGE_WORDS[id].description),
        icon,
        variant,
        category,
        rule,
      })),
    );
    await insertAll(
      ctx,
      Badge,
      badges.map((badge, position) => ({ ...badge, position })),
      { skipExisting: true },
    );
    await writeServerValue(ctx.db, SEEDED, 'loaded');
  });
}
