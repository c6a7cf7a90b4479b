// Which plants a filter finds, and in what order. The web app uses this with no signal, and a property test holds the
// server's SQL to it.
import type { Day } from './days';
import { groupBy } from './groups';
import { keysOf } from './keys';
import { firstDayOf } from './partial-dates';
import { foldText } from './text';

/** What filters and sorts read, under GraphQL's names. Instants are in ISO form. */
export interface FilteredPlant {
  id: string;
  number: string;
  displayName: string;
  searchText: string;
  status: string;
  tags: readonly string[];
  parentId: string | null;
  labelPrinted: boolean;
  openProblems: ReadonlyArray<{ id: string }>;
  plantedDate: Day | null;
  /** Absent from what an earlier release kept on the device. */
  plantedAbout?: string | null;
  createdAt: string;
  updatedAt: string;
  variety: { id: string; plantType: string | null; toxicToPets: string | null } | null;
  source: { id: string } | null;
  location: { id: string } | null;
}

/** The toxicities that count as toxic. */
export const WARNINGS: readonly string[] = ['TOXIC', 'TOXIC_PARTS'];

export interface Place {
  id: string;
  parentId: string | null;
}

export interface PlantConditions {
  search: string;
  number: string;
  sourceId: string;
  plantVarietyId: string;
  locationId: string;
  parentId: string;
  statuses: readonly string[];
  tag: string;
  plantType: string;
  toxicToPets: boolean;
  labelPrinted: boolean;
  hasProblem: boolean;
  problemId: string;
  ids: readonly string[];
}

export type GivenConditions = { [Name in keyof PlantConditions]?: PlantConditions[Name] | null | undefined };

/** A way to apply each condition. Both sides fill one in, so that neither can leave a condition out. */
export type ConditionTable<Result> = { [Name in keyof PlantConditions]: (wanted: PlantConditions[Name]) => Result };

/** Applies the conditions that are set. An empty text or list of statuses sets none, but an empty list of ids does. */
export function applyConditions<Result>(
  table: ConditionTable<Result>,
  filter: GivenConditions | null | undefined,
): Result[] {
  const given: GivenConditions = {
    ...filter,
    statuses: filter?.statuses?.length ? filter.statuses : null,
  };
  return keysOf(table).flatMap(<Name extends keyof PlantConditions>(name: Name): Result[] => {
    const wanted = given[name];
    return wanted == null || wanted === '' ? [] : [table[name](wanted)];
  });
}

/** The id of a location, and of every one inside it. */
export function placesWithin(id: string, places: readonly Place[]): Set<string> {
  const inner = groupBy(places, (place) => place.parentId ?? '');
  const within = new Set([id]);
  for (const each of within) inner.get(each)?.forEach((child) => within.add(child.id));
  return within;
}

type Test = (plant: FilteredPlant) => boolean;

function testsAmong(places: readonly Place[]): ConditionTable<Test> {
  return {
    search(search) {
      const words = foldText(search).split(' ');
      return (plant) => words.every((word) => plant.searchText.includes(word));
    },
    number: (number) => (plant) => plant.number === number,
    sourceId: (id) => (plant) => plant.source?.id === id,
    plantVarietyId: (id) => (plant) => plant.variety?.id === id,
    locationId(id) {
      const within = placesWithin(id, places);
      return (plant) => within.has(plant.location?.id ?? '');
    },
    parentId: (id) => (plant) => plant.parentId === id,
    statuses: (statuses) => (plant) => statuses.includes(plant.status),
    tag: (tag) => (plant) => plant.tags.includes(tag),
    plantType: (type) => (plant) => plant.variety?.plantType === type,
    toxicToPets: (isToxic) => (plant) => WARNINGS.includes(plant.variety?.toxicToPets ?? '') === isToxic,
    labelPrinted: (isPrinted) => (plant) => plant.labelPrinted === isPrinted,
    hasProblem: (has) => (plant) => plant.openProblems.length > 0 === has,
    problemId: (id) => (plant) => plant.openProblems.some((problem) => problem.id === id),
    ids: (ids) => (plant) => ids.includes(plant.id),
  };
}

export const PLANT_SORTS = {
  NAME: { field: 'displayName', usualOrder: 'ASC' },
  NUMBER: { field: 'number', usualOrder: 'ASC' },
  PLANTED_DATE: { field: 'plantedDate', usualOrder: 'DESC' },
  CREATED_AT: { field: 'createdAt', usualOrder: 'DESC' },
  UPDATED_AT: { field: 'updatedAt', usualOrder: 'DESC' },
} as const;

export type PlantSortField = keyof typeof PLANT_SORTS;

interface Sort {
  by: PlantSortField;
  order: 'ASC' | 'DESC';
}

export type GivenSort = { [Name in keyof Sort]?: Sort[Name] | null | undefined } | null | undefined;

export function sortOf(given: GivenSort): Sort {
  const by = given?.by ?? 'CREATED_AT';
  return { by, order: given?.order ?? PLANT_SORTS[by].usualOrder };
}

/** The database's collation `human`, which tells equal texts apart by their bytes. */
const collator = new Intl.Collator('en', { numeric: true });
const inHumanOrder = (a: string, b: string): number => collator.compare(a, b) || Number(a > b) - Number(a < b);

/** The plants that match, in order. Those with no planted date come last either way, and numbers break ties. */
export function selectPlants<Plant extends FilteredPlant>(
  { plants, locations }: { plants: readonly Plant[]; locations: readonly Place[] },
  filter: GivenConditions | null | undefined,
  sort?: GivenSort,
): Plant[] {
  const tests = applyConditions(testsAmong(locations), filter);
  const { by, order } = sortOf(sort);
  const { field } = PLANT_SORTS[by];
  const sign = order === 'ASC' ? 1 : -1;
  const keyOf = (plant: Plant): string | null =>
    field === 'plantedDate' && plant.plantedAbout ? firstDayOf(plant.plantedAbout) : plant[field];
  return plants
    .filter((plant) => tests.every((test) => test(plant)))
    .sort(
      (a, b) =>
        Number(keyOf(a) === null) - Number(keyOf(b) === null) ||
        sign * (inHumanOrder(keyOf(a) ?? '', keyOf(b) ?? '') || inHumanOrder(a.number, b.number)),
    );
}
