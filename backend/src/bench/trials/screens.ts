import { fieldColumn } from '../../contract/columns';
import { addDays, dayIn } from '../../contract/days';
import { PAGE_SIZE } from '../../contract/limits';
import { GONE_STATUSES, LIVING_STATUSES } from '../../contract/vocabulary';
import { type Call, graphql } from '../contender';
import { madeUpName } from '../seed/made-up-names';
import type { Gardener } from '../seed/site';
import { nth } from '../timing';
import { webApp } from '../web-app-queries';

/** The requests of one screen. `plants` is the size of the gardener's collection. */
export type Screen = (gardener: Gardener, turn: number, plants: number) => Call[];

const today = dayIn('Europe/London', new Date());
const year = Number(today.slice(0, 4));
const FIRST = { limit: 50, offset: 0 };
const ALL = { limit: PAGE_SIZE.max };
const lastOf = (total: number, limit = 50): object => ({ limit, offset: total - limit });
const SORTS = ['NAME', 'NUMBER', 'PLANTED_DATE', 'CREATED_AT', 'UPDATED_AT'].flatMap((by) => [
  { by, order: 'ASC' },
  { by, order: 'DESC' },
]);
const NEWEST_FIRST = { by: 'CREATED_AT', order: 'DESC' };
const LIVING = { statuses: LIVING_STATUSES };
/** On a page of My Plants. */
export const CARDS = 60;

/** How many of a seeded collection's plants are alive, and so have a task. */
export const livingOf = (plants: number): number => plants - plants / 10;
export const entriesOf = (plants: number): number => 3 * plants + plants / 10;

function filtersOf({ plants }: Gardener, turn: number): object[] {
  const { sourceId, locationId, plantVarietyId } = nth(plants, turn);
  return [{ sourceId }, { locationId }, { plantVarietyId }, { statuses: ['DORMANT'] }, { tag: `batch${turn % 20}` }];
}

/** Unless a status is chosen, it lists the living and counts the others. */
function myPlants(it: Gardener, listing: object, filter: object = {}): Call[] {
  const page = { limit: CARDS, offset: 0, sort: NEWEST_FIRST, ...listing, filter: { ...LIVING, ...filter } };
  const gone = { limit: 0, offset: 0, filter: { ...filter, statuses: GONE_STATUSES } };
  return ('statuses' in filter ? [page] : [page, gone]).map((variables) => webApp(it, 'PlantList', variables));
}

const todayIn = (it: Gardener, locationId?: string): Call[] => [
  webApp(it, 'DueTasks', { ...ALL, dueBy: today, locationId }),
  webApp(it, 'GardenTasks', { ...ALL, locationId }),
];

function table(it: Gardener, turn: number): Call[] {
  const own = it.ids.fields.map(fieldColumn);
  const columns = ['name', 'number', 'variety', ...own, 'status', 'location', 'source', 'planted', 'quantity'];
  const inSight = Array.from({ length: 120 }, (_, row) => nth(it.plants, turn + row).id);
  return [
    ...myPlants(it, { limit: 0 }),
    webApp(it, 'Fields'),
    webApp(it, 'Views'),
    webApp(it, 'PlantGroups', { filter: LIVING, sums: [...own, 'quantity'] }),
    webApp(it, 'MatchingPlantIds', { filter: LIVING, sort: nth(SORTS, turn), offset: 0 }),
    webApp(it, 'GridPlants', { ...ALL, filter: { ids: inSight }, columns }),
  ];
}

function plantPage(it: Gardener, turn: number): Call[] {
  const id = nth(it.ids.plantsWithReadings, turn);
  const byId = ['PlantById', 'PlantCare', 'PlantProblems', 'PlantBlooms', 'PlantFamily', 'PlantGifts', 'Whereabouts'];
  return [
    ...byId.map((name) => webApp(it, name, { id })),
    ...['PlantPhotos', 'PlantAttachments'].map((name) => webApp(it, name, { ...FIRST, id })),
    webApp(it, 'Journal', { ...ALL, plantId: id }),
    webApp(it, 'Readings', { plantId: id, days: 7 }),
  ];
}

/** Screens whose work depends on the size of the collection. */
export const OWN_SCREENS = {
  'Plants, each order': (it, turn) => myPlants(it, { sort: nth(SORTS, turn) }),
  'Plants, last page': (it, turn, plants) =>
    myPlants(it, { ...lastOf(livingOf(plants), CARDS), sort: nth(SORTS, turn) }),
  'Plants, middle page': (it, turn, plants) => myPlants(it, { ...lastOf(plants / 2, CARDS), sort: nth(SORTS, turn) }),
  'Plants, filtered': (it, turn) => myPlants(it, {}, nth(filtersOf(it, turn), turn)),
  // The first word of a plant's name, so the names that match most plants come up most often.
  'Plants, searched': (it, turn) => myPlants(it, {}, { search: nth(it.plants, turn).displayName.split(' ')[0] }),
  'Plants, sorted by a field': (it, turn) =>
    myPlants(it, { sort: { field: nth(['Price', 'Medium'], turn), order: turn % 4 < 2 ? 'ASC' : 'DESC' } }),
  // A range is new each time, so its count is never remembered.
  'Plants, filtered by a field': (it, turn) => {
    const condition =
      turn % 2
        ? { name: 'Medium', equals: `Mix ${turn % 7}` }
        : { name: 'Price', atLeast: `${turn % 90}`, atMost: `${(turn % 90) + 5 + turn / 1e6}` };
    return myPlants(it, {}, { fields: [condition] });
  },
  'The table': table,
  "A plant's page": plantPage,
  Sources: (it) => [webApp(it, 'SourceList', FIRST)],
  Locations: (it) => [webApp(it, 'LocationList', FIRST)],
  Journal: (it) => [webApp(it, 'Journal', ALL)],
  'Journal, last page': (it, _, plants) => [webApp(it, 'Journal', lastOf(entriesOf(plants)))],
  Activity: (it) => [webApp(it, 'Activity', FIRST)],
  'Activity, filtered': (it, turn) => [
    webApp(it, 'Activity', {
      ...FIRST,
      filter: nth([{ actorName: 'a helper' }, { kind: 'EDIT' }, { day: addDays(today, -turn) }], turn),
    }),
  ],
  "A plant's history": (it, turn) => [webApp(it, 'Changes', { ...FIRST, plantId: nth(it.plants, turn).id })],
  Today: (it) => todayIn(it),
  'Tasks, last page': (it, _, plants) => [webApp(it, 'DueTasks', lastOf(livingOf(plants)))],
  Calendar: (it, turn) => [
    webApp(it, 'CareCalendar', { from: addDays(today, -20), to: addDays(today, 21) }),
    webApp(it, 'ForecastTasks', { ...FIRST, on: addDays(today, 1 + (turn % 14)) }),
  ],
  Dashboard: (it) => [
    webApp(it, 'CollectionFigures'),
    webApp(it, 'SitterMessages', { unread: true, limit: 3 }),
    webApp(it, 'FailingChannels'),
    ...todayIn(it),
    webApp(it, 'PlantList', { filter: LIVING, sort: NEWEST_FIRST, limit: 6, offset: 0 }),
    webApp(it, 'Journal', ALL),
    webApp(it, 'Yields', { limit: 12, offset: 0 }),
    webApp(it, 'MyBadges'),
  ],
  'Badge poll': (it) => [webApp(it, 'MyBadges')],
  'Problems and crosses': (it, turn) => {
    const [problem, cross] = [{ id: nth(it.ids.problems, turn) }, { id: nth(it.ids.crosses, turn) }];
    return [
      webApp(it, 'Problems', FIRST),
      webApp(it, 'ProblemById', problem),
      webApp(it, 'AffectedPlants', { ...FIRST, ...problem }),
      webApp(it, 'Crosses', FIRST),
      webApp(it, 'CrossById', cross),
      webApp(it, 'Seedlings', { ...FIRST, ...cross }),
    ];
  },
  Blooms: (it, turn) => [webApp(it, 'BloomCalendar', { ...FIRST, ...nth([{}, { year }, { month: 6 }], turn) })],
  'Bin and photo inbox': (it) => [webApp(it, 'Bin', FIRST), webApp(it, 'PhotoInbox', ALL)],
  'Seed box and plan': (it) => [
    webApp(it, 'Packets', FIRST),
    webApp(it, 'Plan', { ...ALL, year: Number(addDays(today, 60).slice(0, 4)) }),
    webApp(it, 'ShoppingList', { ...FIRST, year: year + 1 }),
  ],
  'A bed and its stock-take': (it, turn) => {
    const id = nth(it.ids.beds, turn);
    return [
      webApp(it, 'Bed', { id }),
      ...todayIn(it, id),
      webApp(it, 'Chores', { locationId: id, limit: 20, offset: 0 }),
      webApp(it, 'LocationNotes', { locationId: id, limit: 10, offset: 0 }),
      webApp(it, 'StockTakeById', { id: nth(it.ids.stockTakes, turn) }),
    ];
  },
  Map: (it) => [webApp(it, 'GardenMap')],
} satisfies Record<string, Screen>;

const genusAt = (turn: number): string => madeUpName(turn % 2000).genus;
const listOf = ({ token }: Gardener, field: string, search?: string): Call =>
  graphql(token, `query ($search: String) { ${field}(search: $search) { total items { id } } }`, { search });

/** Screens of what the whole server shares. */
export const SHARED_SCREENS = {
  'Variety search': (it, turn) => [
    webApp(it, 'VarietySearch', { search: genusAt(turn).slice(0, 2 + (turn % 7)), limit: 20 }),
  ],
  'Genus search': (it, turn) => [
    webApp(it, 'GenusOptions', { search: genusAt(turn).slice(0, 2 + (turn % 7)), limit: 20 }),
  ],
  'Varieties, genera, species, users': (it) =>
    ['varieties', 'genera', 'species', 'users'].map((field) => listOf(it, field)),
} satisfies Record<string, Screen>;
