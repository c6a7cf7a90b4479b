import { skipToken } from '@apollo/client/react';
import { MAX_COUNT, PAGE_SIZE } from '@contract/limits';
import { useEffect, useState } from 'react';
import type { PlantFilter } from '../../lib/schema.generated';
import { usePageInRange } from '../../lib/usePageInRange';
import { writesEnded } from '../../lib/writes';
import type { PlantListParams } from '../plants/usePlantListParams';
import type { CellEdits } from './cellEdits';
import { type PlantGroupsQuery, usePlantGroupsQuery } from './grid.generated';
import { type Section, useOrders } from './useOrders';

export type Group = PlantGroupsQuery['plantGroups']['items'][number];

export type Line = { key: string } & (
  | { kind: 'plant'; plantId: string }
  | { kind: 'group'; group: Group; isOpen: boolean; press: () => void }
  | { kind: 'more'; press: () => void }
);

export interface Lines {
  /** Undefined until the first have come. */
  lines: Line[] | undefined;
  /** The count and the totals of all that match. */
  whole: Group | undefined;
  groupCount: number;
  isOutdated: boolean;
  /** An edit may have changed which plants match, or their order. */
  isHeld: boolean;
  refresh: () => void;
  error: unknown;
}

const WHOLE = 'all';
const keyOfGroup = ({ label }: Group): string => `.${label ?? ''}`;

export function filterOfGroup(filter: PlantFilter, column: string, { label }: Group): PlantFilter {
  const own = label === null ? { column, test: 'EMPTY' as const } : { column, test: 'IS' as const, value: label };
  return { ...filter, conditions: [...(filter.conditions ?? []), own] };
}

/** Every line of the grid, though none of their cells. */
export function useLines(params: PlantListParams, sums: string[], edits: CellEdits): Lines {
  const { filter, sort, groupBy, page } = params;
  const [round, setRound] = useState(0);
  const [isEdited, setEdited] = useState(false);
  const [parts, setParts] = useState<Record<string, number>>({});
  useEffect(
    () =>
      writesEnded.subscribe(() => {
        setEdited(edits.isSending());
        if (!edits.isSending()) setRound((count) => count + 1);
      }),
    [edits],
  );

  const totals = usePlantGroupsQuery({ variables: { filter, sums } });
  const paging = { limit: PAGE_SIZE.max, offset: (page - 1) * PAGE_SIZE.max };
  const grouping = usePlantGroupsQuery(groupBy ? { variables: { filter, by: groupBy, sums, ...paging } } : skipToken);
  const groups = groupBy ? grouping.data?.plantGroups : undefined;
  usePageInRange(params, groups?.total, PAGE_SIZE.max);
  const whole = totals.data && (totals.data.plantGroups.items[0] ?? { label: null, count: 0, sums: [] });

  const openKeys = params.all('open');
  const section = (key: string, within: PlantFilter, count?: number): Section & { count: number | undefined } => ({
    key,
    filter: within,
    parts: parts[key] ?? 1,
    count,
  });
  const sections = groupBy
    ? (groups?.items ?? [])
        .filter((group) => openKeys.includes(keyOfGroup(group)))
        .map((group) => section(keyOfGroup(group), filterOfGroup(filter, groupBy, group), group.count))
    : [section(WHOLE, filter, whole?.count)];
  const { idsOf, isOutdated, error } = useOrders(sections, sort, round);

  function linesOf(key: string): Line[] {
    const { count = 0, parts: shown = 0 } = sections.find((each) => each.key === key) ?? {};
    const plants = (idsOf(key) ?? []).map((plantId): Line => ({ kind: 'plant', key: plantId + key, plantId }));
    if (count <= shown * MAX_COUNT.bulkIds) return plants;
    return [...plants, { kind: 'more', key: `more${key}`, press: () => setParts({ ...parts, [key]: shown + 1 }) }];
  }

  function linesOfGroup(group: Group): Line[] {
    const key = keyOfGroup(group);
    const isOpen = openKeys.includes(key);
    const open = isOpen ? openKeys.filter((each) => each !== key) : [...openKeys, key];
    const press = (): void => params.update({ open, page: params.text('page') }, { replace: true });
    return [{ kind: 'group', key, group, isOpen, press }, ...(isOpen ? linesOf(key) : [])];
  }

  const hasOthers = sections.some(
    ({ key, count, parts: shown }) =>
      count !== undefined && idsOf(key)?.length !== Math.min(count, shown * MAX_COUNT.bulkIds),
  );
  return {
    lines: groupBy ? groups?.items.flatMap(linesOfGroup) : idsOf(WHOLE) && linesOf(WHOLE),
    whole,
    groupCount: groups?.total ?? 0,
    isOutdated,
    isHeld: isEdited || (hasOthers && !isOutdated),
    refresh() {
      setEdited(false);
      setRound(round + 1);
      for (const query of [totals, grouping]) if (query.error) query.refetch().catch(() => undefined);
    },
    error: error ?? totals.error ?? grouping.error,
  };
}
