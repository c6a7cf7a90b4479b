import type { Context } from '../../platform/context';
import { wholeRecords } from '../../platform/database/records';
import { prepared, sql } from '../../platform/database/sql';
import { loader } from '../../platform/loaders';
import { loadVariety } from '../taxonomy/taxon-store';
import type { PlantVariety } from '../taxonomy/variety.entity';
import type { KeywordField } from './badge-rule';
import { Badge } from './badge.entity';
import { EDIBLE, namesFood, withToxicParts } from './edible';

export type Described = Pick<PlantVariety, 'category' | 'plantType' | 'alternativeNames' | 'tags' | 'toxicToPeople'>;

function textsOf(variety: Described, field: KeywordField): Array<string | null> {
  switch (field) {
    case 'CATEGORY':
      return [variety.category];
    case 'PLANT_TYPE':
      return [variety.plantType];
    case 'ALTERNATIVE_NAMES':
      return variety.alternativeNames;
    case 'VARIETY_TAGS':
      return variety.tags;
    default:
      return [];
  }
}

const contains = (text: string, keyword: string): boolean => text.toLowerCase().includes(keyword.toLowerCase());

/** Whether any of a badge's keywords is in the variety. Nothing that is toxic to people is edible. */
export function varietyEarns(variety: Described, { id, rule }: Pick<Badge, 'id' | 'rule'>): boolean {
  if (id === EDIBLE && variety.toxicToPeople === 'TOXIC') return false;
  const has = id === EDIBLE ? namesFood : contains;
  return rule.keywords.some(({ field, keyword }) => textsOf(variety, field).some((text) => text && has(text, keyword)));
}

export function allBadges(ctx: Context): Promise<Badge[]> {
  return wholeRecords(ctx, Badge, prepared(sql`ORDER BY position, id`));
}

const EVERY = 'every';
const loadPlantBadges = loader(async (ctx) => {
  const badges = (await allBadges(ctx)).filter((badge) => badge.category === 'plant');
  return new Map([[EVERY, badges]]);
});

/** Plant badges are worked out when asked for, so they follow the variety and the rules. */
export async function badgesOfPlant(ctx: Context, plant: { plantVarietyId: string | null }): Promise<Badge[]> {
  if (!plant.plantVarietyId) return [];
  const [variety, badges = []] = await Promise.all([
    loadVariety(ctx, plant.plantVarietyId),
    loadPlantBadges(ctx, EVERY),
  ]);
  return badges
    .filter((badge) => variety && varietyEarns(variety, badge))
    .map((badge) => (badge.id === EDIBLE && variety?.toxicToPeople === 'TOXIC_PARTS' ? withToxicParts(badge) : badge));
}
