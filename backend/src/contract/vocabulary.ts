import { type Message, msg, type Say } from './message';

export const SOURCE_TYPE_LABELS = {
  NURSERY: msg('Nursery'),
  SEED_COMPANY: msg('Seed Company'),
  ONLINE_RETAILER: msg('Online Retailer'),
  LOCAL_GARDEN_CENTER: msg('Garden Center'),
  PERSONAL_COLLECTION: msg('Personal Collection'),
  OTHER: msg('Other'),
} as const;
export type SourceType = keyof typeof SOURCE_TYPE_LABELS;

export const PLANT_STATUS_LABELS = {
  SEED: msg('Seed'),
  GROWING: msg('Growing'),
  DORMANT: msg('Dormant'),
  FINISHED: msg('Finished'),
  DEAD: msg('Dead'),
  GIVEN_AWAY: msg('Given away'),
  MISSING: msg('Missing'),
} as const;
export type PlantStatus = keyof typeof PLANT_STATUS_LABELS;

/** What the app's lists and counts mean unless they are asked for more. The trigger `tally_gone_plants` names the rest. */
export const LIVING_STATUSES: PlantStatus[] = ['SEED', 'GROWING', 'DORMANT'];
export const GONE_STATUSES: PlantStatus[] = ['FINISHED', 'DEAD', 'GIVEN_AWAY', 'MISSING'];

export const GROWTH_PATTERNS = ['annual', 'perennial', 'biennial'] as const;
export type GrowthPattern = (typeof GROWTH_PATTERNS)[number];

/** The choices in the variety form. The API takes any text of up to 50 characters. */
export const PLANT_TYPES = [
  'vegetable',
  'herb',
  'flower',
  'fruit',
  'tree',
  'shrub',
  'succulent',
  'houseplant',
  'other',
] as const;

export const VARIETY_TAGS = [
  'native',
  'heirloom',
  'rare',
  'endangered',
  'threatened',
  'heritage',
  'historic',
  'unusual',
  'exotic',
  'experimental',
  'shared',
  'donated',
  'seed-swap',
  'award-winner',
  'record-holder',
] as const;

type VarietyWord = GrowthPattern | (typeof PLANT_TYPES)[number] | (typeof VARIETY_TAGS)[number];

/** How the stored words of the three lists above are shown. */
const VARIETY_WORDS: ReadonlyMap<string, Message> = new Map(
  Object.entries({
    annual: msg('annual'),
    perennial: msg('perennial'),
    biennial: msg('biennial'),
    vegetable: msg('vegetable'),
    herb: msg('herb'),
    flower: msg('flower'),
    fruit: msg('fruit'),
    tree: msg('tree'),
    shrub: msg('shrub'),
    succulent: msg('succulent'),
    houseplant: msg('houseplant'),
    other: msg('other'),
    native: msg('native'),
    heirloom: msg('heirloom'),
    rare: msg('rare'),
    endangered: msg('endangered'),
    threatened: msg('threatened'),
    heritage: msg('heritage'),
    historic: msg('historic'),
    unusual: msg('unusual'),
    exotic: msg('exotic'),
    experimental: msg('experimental'),
    shared: msg('shared'),
    donated: msg('donated'),
    'seed-swap': msg('seed-swap'),
    'award-winner': msg('award-winner'),
    'record-holder': msg('record-holder'),
  } satisfies Record<VarietyWord, Message>),
);

/** A stored plant type, growth pattern or tag. One that a gardener made up is shown as it is. */
export function sayVarietyWord(say: Say, stored: string): string {
  const word = VARIETY_WORDS.get(stored);
  return word ? say(word) : stored;
}

export const BADGE_CATEGORIES = ['plant', 'achievement', 'milestone'] as const;
export type BadgeCategory = (typeof BADGE_CATEGORIES)[number];

export const BADGE_ICONS = [
  'GlobeAmericas',
  'Star',
  'Sparkles',
  'BugAnt',
  'Cake',
  'Beaker',
  'Home',
  'Sun',
  'Flag',
  'MagnifyingGlass',
  'RectangleStack',
  'AcademicCap',
  'ArchiveBox',
  'MapPin',
  'Calendar',
  'Trophy',
  'BookOpen',
  'Gift',
  'QrCode',
  'Users',
] as const;
export type BadgeIcon = (typeof BADGE_ICONS)[number];

export const BADGE_VARIANTS = [
  'default',
  'secondary',
  'success',
  'warning',
  'danger',
  'info',
  'purple',
  'pink',
  'indigo',
  'gray',
  'outline',
  'gold',
] as const;
export type BadgeVariant = (typeof BADGE_VARIANTS)[number];
