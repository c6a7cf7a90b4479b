import { fieldIdOf } from '../../contract/columns';
import { applyConditions, type ConditionTable, WARNINGS } from '../../contract/plant-filter';
import { GONE_STATUSES, LIVING_STATUSES, type PlantStatus } from '../../contract/vocabulary';
import { isUuid, whereId } from '../../platform/access';
import type { CollectionContext, Context } from '../../platform/context';
import { allOf, type Condition, empty, rows, sql, type Sql, withoutIndex } from '../../platform/database/sql';
import { loader } from '../../platform/loaders';
import { containsWords } from '../../platform/paging';
import { locationAndInside } from '../locations/location-tree';
import { among, type Facet, type PlantFacet, totalTallied } from '../totals/counts';
import { rememberedRows } from '../totals/remembered-rows';
import { columnConditions } from './column-tests';
import type { PlantFilter } from './plant.inputs';

const IS_PRINTED = sql`EXISTS (SELECT FROM qr_code WHERE plant_id = plant.id AND printed_at IS NOT NULL)`;

const withOpenProblem = (
  which: Sql,
): Sql => sql`EXISTS (SELECT FROM affected_plant JOIN problem ON problem.id = problem_id
  WHERE plant_id = plant.id AND closed_on IS NULL AND ${which})`;

/** Plants are read without it, since it is as long as all their other text together. */
export const loadSearchText = loader(async (ctx, ids) => {
  const found = await rows<{ id: string; searchText: string }>(
    ctx,
    sql`SELECT id, search_text FROM plant WHERE id = ANY(${ids})`,
  );
  return new Map(found.map(({ id, searchText }) => [id, searchText]));
});

/** The index of text is the whole server's and slows as that grows. So few plants are quicker to read through. */
const FEW_PLANTS = 3000;

/** The condition for those plants of one collection that have all the words. */
export async function plantsWithWords(
  ctx: Context,
  collectionId: string,
  search: string | null | undefined,
): Promise<Sql> {
  const found = containsWords(sql`plant.search_text`, search);
  return !search || (await totalTallied(ctx, collectionId, 'status')) > FEW_PLANTS ? found : withoutIndex(found);
}

/** The condition on the table `plant` for the collection's plants that match. */
export async function plantsMatching(ctx: CollectionContext, filter: PlantFilter | null | undefined): Promise<Sql> {
  const withWords = await plantsWithWords(ctx, ctx.collectionId, filter?.search);
  // It has an entry for each field of the input too, so a new field does not compile until the contract has its rule.
  const conditions: ConditionTable<Condition> & Record<Exclude<keyof PlantFilter, 'fields' | 'conditions'>, unknown> = {
    search: () => withWords,
    number: (number) => sql`plant.number = ${number}`,
    sourceId: (given) => whereId(given, (id) => sql`plant.source_id = ${id}`),
    plantVarietyId: (given) => whereId(given, (id) => sql`plant.plant_variety_id = ${id}`),
    locationId: (given) => whereId(given, (id) => sql`plant.location_id IN (${locationAndInside(id)})`),
    parentId: (given) => whereId(given, (id) => sql`plant.parent_id = ${id}`),
    statuses: (statuses) => sql`plant.status = ANY(${statuses})`,
    tag: (tag) => sql`${tag} = ANY(plant.tags)`,
    plantType: (type) =>
      sql`EXISTS (SELECT FROM plant_variety WHERE id = plant.plant_variety_id AND plant_type = ${type})`,
    toxicToPets: (isToxic) =>
      sql`EXISTS (SELECT FROM plant_variety WHERE id = plant.plant_variety_id AND toxic_to_pets = ANY(${WARNINGS})) = ${isToxic}`,
    labelPrinted: (isPrinted) => sql`${IS_PRINTED} = ${isPrinted}`,
    hasProblem: (has) =>
      sql`${has ? empty : sql`NOT`} ${withOpenProblem(sql`problem.collection_id = ${ctx.collectionId}`)}`,
    problemId: (given) => whereId(given, (id) => withOpenProblem(sql`problem.id = ${id}`)),
    ids: (ids) => sql`plant.id = ANY(${ids.filter(isUuid)})`,
  };
  return allOf([
    sql`plant.collection_id = ${ctx.collectionId}`,
    ...applyConditions(conditions, filter),
    ...(await columnConditions(ctx, ctx.collectionId, filter ?? {})),
  ]);
}

/** A way to count the plants that match from the tallies, if one tally is all that it takes. */
export function tallyMatching(
  ctx: CollectionContext,
  filter: PlantFilter | null | undefined,
): (() => Promise<number>) | undefined {
  const { statuses, tag, sourceId, locationId, plantVarietyId } = filter ?? {};
  const conditions = Object.values(filter ?? {}).filter((value) => value != null).length;
  const total = (facet: Facet, labels?: Sql) => (): Promise<number> =>
    totalTallied(ctx, ctx.collectionId, facet, labels);
  if (conditions === 0) return total('status');
  if (conditions === 1 && statuses)
    return total('status', statuses.length > 0 ? sql`label = ANY(${statuses})` : undefined);
  const isJust = (all: PlantStatus[]): boolean =>
    statuses?.length === all.length && all.every((each) => statuses.includes(each));
  const [living, gone] = [isJust(LIVING_STATUSES), isJust(GONE_STATUSES)];
  if (conditions > (living || gone ? 2 : 1)) return undefined;
  const totalBy = (facet: PlantFacet, labels: Sql): (() => Promise<number>) =>
    gone
      ? async () => Math.max(0, (await total(facet, labels)()) - (await total(among(facet, true), labels)()))
      : total(among(facet, living), labels);
  if (tag) return totalBy('tag', sql`label = ${tag}`);
  if (sourceId) return totalBy('source', sql`label = ${sourceId.toLowerCase()}`);
  if (plantVarietyId) return totalBy('variety', sql`label = ${plantVarietyId.toLowerCase()}`);
  if (!locationId || !isUuid(locationId)) return undefined;
  return totalBy('location', sql`label IN (SELECT id::text FROM (${locationAndInside(locationId)}) AS inside)`);
}

/** What such a filter finds changes only with a plant or a field. */
export function isByStatusAndFields(filter: PlantFilter | null | undefined): boolean {
  const isOwn = ([name, value]: [string, unknown]): boolean =>
    value == null || ['fields', 'conditions', 'statuses'].includes(name);
  return (
    Object.entries(filter ?? {}).every(isOwn) && (filter?.conditions ?? []).every(({ column }) => fieldIdOf(column))
  );
}

/** A count by own fields reads every value that matches, so it is remembered until a plant or a field changes. */
export function rememberedCount(
  ctx: CollectionContext,
  filter: PlantFilter | null | undefined,
  where: Sql,
): (() => Promise<number>) | undefined {
  if (!isByStatusAndFields(filter) || !(filter?.fields ?? filter?.conditions)) return undefined;
  const statement = sql`SELECT count(*)::int AS total FROM plant WHERE ${where}`;
  return async () =>
    (await rememberedRows<{ total: number }>(ctx, ctx.collectionId, ['plants', 'edits'], statement))[0]?.total ?? 0;
}
