import type { ApolloClient } from '@apollo/client';
import { addDays, type Day } from '@contract/days';
import { PAGE_SIZE } from '@contract/limits';
import { keeperOf, readKept } from '../../lib/offline/keptAnswers';
import type { TaskFaceFragment } from '../schedules/schedules.generated';
import {
  OfflineLocationsDocument,
  type OfflineLocationsQuery,
  OfflinePlantsDocument,
  type OfflinePlantsQuery,
  OfflineTasksDocument,
} from './offline.generated';

export type KeptPlant = OfflinePlantsQuery['plants']['items'][number];

/** The open collection, as it was when there was last a signal. */
export interface Snapshot {
  plants: KeptPlant[];
  locations: OfflineLocationsQuery['locations']['items'];
  tasks: TaskFaceFragment[];
}

/** Give it a new number when its shape changes, so that an older release's copy is not read. */
// eslint-disable-next-line lingui/no-unlocalized-strings
const NAME = 'snapshot 4';
const MOST_PAGES = 25;
const DAYS_AHEAD = 14;

export const readSnapshot = (): Promise<Snapshot | undefined> => readKept(NAME);

async function everyPage<Item>(
  fetchPage: (window: { limit: number; offset: number }) => Promise<Item[]>,
): Promise<Item[]> {
  const all: Item[] = [];
  for (let page = 0; page < MOST_PAGES && all.length === page * PAGE_SIZE.max; page++) {
    all.push(...(await fetchPage({ limit: PAGE_SIZE.max, offset: all.length })));
  }
  return all;
}

/** Fetches and keeps a new one, and gives how many plants it has. */
export async function takeSnapshot(client: ApolloClient, today: Day): Promise<number> {
  const keep = keeperOf(NAME);
  const fetchPolicy = 'no-cache';
  const plants = await everyPage(
    async (variables) =>
      (await client.query({ query: OfflinePlantsDocument, variables, fetchPolicy })).data?.plants.items ?? [],
  );
  const locations = await everyPage(
    async (variables) =>
      (await client.query({ query: OfflineLocationsDocument, variables, fetchPolicy })).data?.locations.items ?? [],
  );
  const tasks = await everyPage(async (window) => {
    const variables = { ...window, dueBy: addDays(today, DAYS_AHEAD) };
    return (await client.query({ query: OfflineTasksDocument, variables, fetchPolicy })).data?.tasks.items ?? [];
  });
  await keep({ plants, locations, tasks } satisfies Snapshot);
  return plants.length;
}
