import { addDays, dayIn } from '../../contract/days';
import { type Call, graphql } from '../contender';
import { madeUpName } from '../seed/made-up-names';
import type { Gardener } from '../seed/site';
import { nth } from '../timing';
import { webApp } from '../web-app-queries';

/** The requests of one screen. `plants` is the size of the gardener's collection. */
export type Screen = (gardener: Gardener, turn: number, plants: number) => Call[];

const today = dayIn('Europe/London', new Date());
const FIRST = { limit: 50, offset: 0 };
const lastOf = (total: number): object => ({ limit: 50, offset: total - 50 });
const SORTS = ['NAME', 'NUMBER', 'PLANTED_DATE', 'CREATED_AT', 'UPDATED_AT'].flatMap((by) => [
  { by, order: 'ASC' },
  { by, order: 'DESC' },
]);

function filtersOf({ plants }: Gardener, turn: number): object[] {
  const { sourceId, locationId, plantVarietyId } = nth(plants, turn);
  return [{ sourceId }, { locationId }, { plantVarietyId }, { statuses: ['DORMANT'] }, { tag: `batch${turn % 20}` }];
}

/** Screens whose work depends on the size of the collection. */
export const OWN_SCREENS = {
  'Plants, each order': (it, turn) => [webApp(it, 'PlantList', { ...FIRST, sort: nth(SORTS, turn) })],
  'Plants, last page': (it, turn, plants) => [webApp(it, 'PlantList', { ...lastOf(plants), sort: nth(SORTS, turn) })],
  'Plants, middle page': (it, turn, plants) => [
    webApp(it, 'PlantList', { ...lastOf(plants / 2), sort: nth(SORTS, turn) }),
  ],
  'Plants, filtered': (it, turn) => [webApp(it, 'PlantList', { ...FIRST, filter: nth(filtersOf(it, turn), turn) })],
  // The first word of a plant's name, so the names that match most plants come up most often.
  'Plants, searched': (it, turn) => [
    webApp(it, 'PlantList', { ...FIRST, filter: { search: nth(it.plants, turn).displayName.split(' ')[0] } }),
  ],
  'Plants, sorted by a field': (it, turn) => [
    webApp(it, 'PlantList', {
      ...FIRST,
      sort: { field: nth(['Price', 'Medium'], turn), order: turn % 4 < 2 ? 'ASC' : 'DESC' },
    }),
  ],
  // A range is new each time, so its count is never remembered.
  'Plants, filtered by a field': (it, turn) => [
    webApp(it, 'PlantList', {
      ...FIRST,
      filter: {
        fields: [
          turn % 2
            ? { name: 'Medium', equals: `Mix ${turn % 7}` }
            : { name: 'Price', atLeast: `${turn % 90}`, atMost: `${(turn % 90) + 5 + turn / 1e6}` },
        ],
      },
    }),
  ],
  Sources: (it) => [webApp(it, 'SourceList', FIRST)],
  Locations: (it) => [webApp(it, 'LocationList', FIRST)],
  Journal: (it) => [webApp(it, 'Journal', FIRST)],
  'Journal, last page': (it, _, plants) => [webApp(it, 'Journal', lastOf(3 * plants))],
  Activity: (it) => [webApp(it, 'Activity', FIRST)],
  'Activity, filtered': (it, turn) => [
    webApp(it, 'Activity', {
      ...FIRST,
      filter: nth([{ actorName: 'a helper' }, { kind: 'EDIT' }, { day: addDays(today, -turn) }], turn),
    }),
  ],
  "A plant's history": (it, turn) => [webApp(it, 'Changes', { ...FIRST, plantId: nth(it.plants, turn).id })],
  Today: (it) => [webApp(it, 'DueTasks', { dueBy: today, limit: 200 })],
  'Tasks, last page': (it, _, plants) => [webApp(it, 'DueTasks', lastOf(0.9 * plants))],
  Calendar: (it, turn) => [
    webApp(it, 'CareCalendar', { from: addDays(today, -20), to: addDays(today, 21) }),
    webApp(it, 'ForecastTasks', { ...FIRST, on: addDays(today, 1 + (turn % 14)) }),
  ],
  Dashboard: (it) => [
    webApp(it, 'CollectionFigures'),
    webApp(it, 'DueTasks', { dueBy: today, limit: 200 }),
    webApp(it, 'PlantList', { limit: 6, offset: 0 }),
    webApp(it, 'Journal', { limit: 6 }),
    webApp(it, 'Yields', { limit: 12, offset: 0 }),
    webApp(it, 'MyBadges'),
  ],
  'Badge poll': (it) => [webApp(it, 'MyBadges')],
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
