import type { ApolloClient } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { GRID_LIMITS } from '@contract/grid';
import { PAGE_SIZE } from '@contract/limits';
import { type GridPlantFragment, GridPlantFragmentDoc, GridPlantsDocument, useGridPlantsQuery } from './grid.generated';
import type { Range } from './useCursor';
import { useFetching } from './useFetching';
import type { Line } from './useLines';
import type { RowWindow } from './useWindow';

/** The rows that are fetched change only this often while scrolling, and reach this far beyond those in sight. */
const STRIDE = 30;

export interface Cells {
  /** A plant with its cells, if it has come. */
  plantOf: (plantId: string) => GridPlantFragment | undefined;
  isDeleted: (plantId: string) => boolean;
  error: unknown;
  retry: () => unknown;
}

export const plantIdsOf = (lines: Line[]): string[] =>
  lines.flatMap((line) => (line.kind === 'plant' ? line.plantId : []));

const read = (client: ApolloClient, id: string, columns: string[]): GridPlantFragment | undefined =>
  client.readFragment({ id: `Plant:${id}`, fragment: GridPlantFragmentDoc, variables: { columns } }) ?? undefined;

/** Fetches the cells of the rows around those in sight, and of the marked rows, which may be far from it. */
export function useCells(
  lines: Line[],
  columns: string[],
  { first, count }: RowWindow,
  range: Range | undefined,
): Cells {
  const client = useApolloClient();
  const start = Math.max(0, (Math.floor(first / STRIDE) - 1) * STRIDE);
  const length = Math.min(PAGE_SIZE.max, (Math.ceil(count / STRIDE) + 3) * STRIDE);
  const ids = plantIdsOf(lines.slice(start, start + length));
  const { data, error, refetch } = useGridPlantsQuery({
    variables: { filter: { ids }, columns, limit: PAGE_SIZE.max },
    skip: count === 0 || ids.length === 0,
  });
  const near = new Map(data?.plants.items.map((plant) => [plant.id, plant]));
  const plantOf: Cells['plantOf'] = (id) => near.get(id) ?? read(client, id, columns);

  const { top = 0, bottom = 0 } = range ?? {};
  async function fetchMarked(signal: AbortSignal): Promise<void> {
    const marked = plantIdsOf(lines.slice(top, bottom + 1)).slice(0, GRID_LIMITS.edits);
    const missing = marked.filter((id) => !ids.includes(id) && !plantOf(id));
    while (missing.length > 0 && !signal.aborted) {
      const variables = { filter: { ids: missing.splice(0, PAGE_SIZE.max) }, columns, limit: PAGE_SIZE.max };
      await client.query({ query: GridPlantsDocument, variables });
    }
  }
  // Whatever needs the missing cells says so itself.
  useFetching(bottom > top ? `${top}-${bottom}` : undefined, (signal) => fetchMarked(signal).catch(() => undefined));

  return { plantOf, isDeleted: (id) => data !== undefined && !near.has(id) && ids.includes(id), error, retry: refetch };
}
