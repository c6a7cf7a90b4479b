import { keysOf } from '../../contract/keys';
import type { BadgeCategory, BadgeIcon, BadgeVariant } from '../../contract/vocabulary';
import type { Context } from '../../platform/context';
import { insertAll } from '../../platform/database/bulk';
import { readServerValue, writeServerValue } from '../../platform/database/server-value';
import { inTransaction } from '../../platform/database/transaction';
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

type Row = [id: string, name: string, description: string, icon: BadgeIcon, variant: BadgeVariant, rule: BadgeRule];

const STANDARD: Record<BadgeCategory, Row[]> = {
  plant: [
    [
      'native-plant',
      'Native Plant',
      'Native to its region',
      'GlobeAmericas',
      'success',
      onPlant(within(DESCRIBED_OR_TAGGED, 'native')),
    ],
    [
      'heirloom',
      'Heirloom',
      'An old variety, handed down',
      'Star',
      'warning',
      onPlant(within(DESCRIBED_OR_TAGGED, 'heirloom')),
    ],
    [
      'rare-species',
      'Rare Species',
      'Seldom grown or hard to find',
      'Sparkles',
      'purple',
      onPlant(within(DESCRIBED_OR_TAGGED, 'rare')),
    ],
    [
      'pollinator',
      'Pollinator Friendly',
      'Feeds bees and butterflies',
      'BugAnt',
      'pink',
      onPlant(within(DESCRIBED, 'pollinator')),
    ],
    [
      EDIBLE,
      'Edible',
      'Grown for the kitchen',
      'Cake',
      'success',
      onPlant(within(['CATEGORY', 'PLANT_TYPE'], 'vegetable', 'herb', 'fruit', 'berry', 'spice')),
    ],
    [
      'medicinal',
      'Medicinal',
      'Has a traditional medicinal use',
      'Beaker',
      'info',
      onPlant(within(DESCRIBED, 'medicinal')),
    ],
    [
      'indoor',
      'Indoor',
      'At home indoors',
      'Home',
      'indigo',
      onPlant(within(NOT_THE_TYPE, 'indoor'), within(['PLANT_TYPE'], 'houseplant')),
    ],
    [
      'drought-tolerant',
      'Drought Tolerant',
      'Gets by on little water',
      'Sun',
      'warning',
      onPlant(within(NOT_THE_TYPE, 'drought'), within(['PLANT_TYPE'], 'succulent')),
    ],
  ],
  achievement: [
    ['garden-starter', 'Garden Starter', 'Add your first plant', 'Flag', 'success', reaching('plantCount', 1)],
    [
      'variety-hunter',
      'Variety Hunter',
      'Grow 5 different varieties',
      'MagnifyingGlass',
      'info',
      reaching('varietyCount', 5),
    ],
    [
      'species-collector',
      'Species Collector',
      'Grow 10 different species',
      'RectangleStack',
      'purple',
      reaching('speciesCount', 10),
    ],
    [
      'genus-explorer',
      'Genus Explorer',
      'Grow plants of 5 different genera',
      'AcademicCap',
      'indigo',
      reaching('genusCount', 5),
    ],
    [
      'seed-saver',
      'Seed Saver',
      'Grow a plant from seed',
      'ArchiveBox',
      'warning',
      onAnyPlant(within(['SOURCE_NAME'], 'seed', 'saved'), within(['NOTES'], 'seed')),
    ],
    [
      'local-sourcer',
      'Local Sourcer',
      'Get a plant from a nursery or a local source',
      'MapPin',
      'secondary',
      onAnyPlant(within(['SOURCE_NAME'], 'local', 'nursery')),
    ],
    [
      'season-grower',
      'Season Grower',
      'Plant something in all four seasons',
      'Calendar',
      'pink',
      rule('SEASONS', { atLeast: 4 }),
    ],
    ['centurion', 'Centurion', 'Keep 100 plants', 'Trophy', 'gold', reaching('plantCount', 100)],
    [
      'botanical-scholar',
      'Botanical Scholar',
      'Give every plant its genus, species and common name',
      'BookOpen',
      'indigo',
      rule('EVERY_PLANT_HAS', { fields: ['GENUS', 'SPECIES', 'COMMON_NAME'] }),
    ],
  ],
  milestone: [
    ['anniversary', 'Anniversary', 'Garden with Sprigbook for a year', 'Gift', 'gold', reaching('accountAge', 365)],
    ['qr-pioneer', 'QR Pioneer', 'Have 50 plants with a QR code', 'QrCode', 'gray', reaching('qrCodeCount', 50)],
    ['community', 'Community', 'Share a source, or hand on a plant', 'Users', 'info', reaching('sourcesShared', 1)],
  ],
};

const SEEDED = 'standard-badges';

/** Once only, so that what an administrator changes or deletes stays so. */
export function seedStandardBadges(outer: Context): Promise<void> {
  return inTransaction(outer, async (ctx) => {
    if (await readServerValue(ctx.db, SEEDED)) return;
    const badges = keysOf(STANDARD).flatMap((category) =>
      STANDARD[category].map(([id, name, description, icon, variant, rule]) => ({
        id,
        name,
        description,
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
