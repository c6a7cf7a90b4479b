import { FILTER_PARAMS, type ListAddress, readListAddress } from '@contract/list-address';
import { msg } from '@lingui/core/macro';
import { useLocation } from 'react-router-dom';
import type { PlantFilter, PlantSort } from '../../lib/schema.generated';
import { type UrlParams, useUrlParams } from '../../lib/useUrlParams';
import type { TableSort } from '../../ui/DataTable';

/** By their columns. These orders also work with no signal. */
export const PLANT_SORTS = {
  added: { label: msg`Date added`, by: 'CREATED_AT' },
  name: { label: msg`Name`, by: 'NAME' },
  number: { label: msg`Number`, by: 'NUMBER' },
  planted: { label: msg`Planted date`, by: 'PLANTED_DATE' },
  changed: { label: msg`Last changed`, by: 'UPDATED_AT' },
} as const;

const VIEW_PARAMS = ['q', ...FILTER_PARAMS, 'sort', 'order', 'columns', 'group'];

export interface PlantListParams extends UrlParams, Omit<ListAddress, 'filter' | 'sort'> {
  filter: PlantFilter;
  /** How many filters are set, apart from the search. */
  filterCount: number;
  /** There is a search or a filter. */
  isNarrowed: boolean;
  clearFilters: () => void;
  shownSort: TableSort;
  sort: PlantSort;
  view: 'grid' | 'table';
  viewQuery: string;
}

/** The part of an address that a view saves, in one order, so that two can be compared. */
export function viewQueryOf(query: string): string {
  const params = new URLSearchParams(query);
  return new URLSearchParams(
    VIEW_PARAMS.flatMap((name) => params.getAll(name).map((value) => [name, value])),
  ).toString();
}

export function usePlantListParams(): PlantListParams {
  const params = useUrlParams();
  const { search } = useLocation();
  const address = readListAddress(search);
  const { column, order } = address.sort;
  const [, known] = Object.entries(PLANT_SORTS).find(([key]) => key === column) ?? [];
  const filterCount =
    FILTER_PARAMS.filter((name) => name !== 'where' && params.text(name)).length + address.conditions.length;

  return {
    ...params,
    ...address,
    filterCount,
    isNarrowed: filterCount > 0 || address.filter.search !== undefined,
    clearFilters: () => params.update(Object.fromEntries(['q', ...FILTER_PARAMS].map((name) => [name, '']))),
    shownSort: { key: column, direction: order === 'ASC' ? 'asc' : 'desc' },
    sort: known ? { by: known.by, order } : { column, order },
    view: params.text('view') === 'table' ? 'table' : 'grid',
    viewQuery: viewQueryOf(search),
  };
}
