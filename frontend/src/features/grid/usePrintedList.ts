import type { ApolloClient } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { MAX_COUNT, PAGE_SIZE } from '@contract/limits';
import { useState } from 'react';
import type { PlantListParams } from '../plants/usePlantListParams';
import type { GridColumn } from './columns';
import { type GridPlantFragment, GridPlantsDocument, PlantGroupsDocument } from './grid.generated';
import { useFetching } from './useFetching';
import { filterOfGroup, type Group } from './useLines';

export interface PrintedList {
  whole: Group | undefined;
  parts: Array<{ group: Group; plants: GridPlantFragment[] }>;
  /** It stops at 5,000 plants or 200 groups. */
  isCut: boolean;
}

async function fetchList(
  client: ApolloClient,
  { filter, sort, groupBy }: PlantListParams,
  shown: GridColumn[],
  signal: AbortSignal,
): Promise<PrintedList> {
  const [limit, fetchPolicy] = [PAGE_SIZE.max, 'no-cache' as const];
  const columns = shown.map(({ key }) => key);
  const sums = shown.filter(({ isFigure }) => isFigure).map(({ key }) => key);
  const groupsBy = async (by?: string): Promise<{ total: number; items: Group[] } | undefined> =>
    (await client.query({ query: PlantGroupsDocument, variables: { filter, by, sums, limit }, fetchPolicy })).data
      ?.plantGroups;
  const whole = await groupsBy();
  const groups = groupBy ? await groupsBy(groupBy) : whole;

  const list: PrintedList = { whole: whole?.items[0], parts: [], isCut: (groups?.total ?? 0) > limit };
  let room: number = MAX_COUNT.bulkIds;
  for (const group of groups?.items ?? []) {
    const within = groupBy ? filterOfGroup(filter, groupBy, group) : filter;
    const plants: GridPlantFragment[] = [];
    for (let offset = 0; offset < Math.min(group.count, room); offset += limit) {
      signal.throwIfAborted();
      const variables = { filter: within, sort, columns, limit, offset };
      plants.push(
        ...((await client.query({ query: GridPlantsDocument, variables, fetchPolicy })).data?.plants.items ?? []),
      );
    }
    if (plants.length > 0) list.parts.push({ group, plants });
    list.isCut ||= group.count > room;
    room -= plants.length;
  }
  return list;
}

/** Every row of a view at once, which paper needs and the grid avoids. */
export function usePrintedList(
  params: PlantListParams,
  shown: GridColumn[],
): { list?: PrintedList; error?: unknown; retry: () => void } {
  const client = useApolloClient();
  const [round, setRound] = useState(0);
  const [outcome, setOutcome] = useState<{ list?: PrintedList; error?: unknown }>({});
  useFetching<typeof outcome>(
    round,
    (signal) =>
      fetchList(client, params, shown, signal).then(
        (list) => ({ list }),
        (error: unknown) => ({ error }),
      ),
    setOutcome,
  );
  return { ...outcome, retry: () => setRound(round + 1) };
}
