import { keysOf } from '@contract/keys';
import { sortOf } from '@contract/plant-filter';
import { LIVING_STATUSES, PLANT_STATUS_LABELS } from '@contract/vocabulary';
import { msg } from '@lingui/core/macro';
import type { PlantFilter, PlantSort } from '../../lib/schema.generated';
import { type UrlParams, useUrlParams } from '../../lib/useUrlParams';
import type { TableSort } from '../../ui/DataTable';

/** By their names in the address. */
export const PLANT_SORTS = {
  added: { label: msg`Date added`, by: 'CREATED_AT' },
  name: { label: msg`Name`, by: 'NAME' },
  number: { label: msg`Number`, by: 'NUMBER' },
  planted: { label: msg`Planted date`, by: 'PLANTED_DATE' },
  changed: { label: msg`Last changed`, by: 'UPDATED_AT' },
} as const;

const FILTER_PARAMS = ['status', 'type', 'tag', 'toxic', 'problem', 'sourceId', 'locationId', 'parentId'];

export interface PlantListParams extends UrlParams {
  filter: PlantFilter;
  /** No status was asked for, so the filter has those of living plants. */
  isLivingOnly: boolean;
  /** How many filters are set, apart from the search. */
  filterCount: number;
  clearFilters: () => void;
  shownSort: TableSort;
  sort: PlantSort;
  view: 'grid' | 'table';
}

export function usePlantListParams(): PlantListParams {
  const params = useUrlParams();
  const statuses = params.among('status', keysOf(PLANT_STATUS_LABELS));
  const [key = 'added'] = params.among('sort', keysOf(PLANT_SORTS));
  const usualDirection = sortOf(PLANT_SORTS[key]).order === 'ASC' ? 'asc' : 'desc';
  const [direction = usualDirection] = params.among('order', ['asc', 'desc'] as const);
  // The family tree counts every plant that was raised from one.
  const isLivingOnly = statuses.length === 0 && !params.text('parentId');

  return {
    ...params,
    isLivingOnly,
    filter: {
      search: params.text('q').trim() || undefined,
      statuses: isLivingOnly ? LIVING_STATUSES : statuses,
      plantType: params.text('type') || undefined,
      tag: params.text('tag') || undefined,
      toxicToPets: params.text('toxic') === 'pets' || undefined,
      hasProblem: params.text('problem') === 'any' || undefined,
      problemId: params.text('problem').replace(/^any$/, '') || undefined,
      locationId: params.text('locationId') || undefined,
      parentId: params.text('parentId') || undefined,
      sourceId: params.text('sourceId') || undefined,
    },
    filterCount: FILTER_PARAMS.filter((name) => params.text(name)).length,
    clearFilters: () => params.update(Object.fromEntries(['q', ...FILTER_PARAMS].map((name) => [name, '']))),
    shownSort: { key, direction },
    sort: { by: PLANT_SORTS[key].by, order: direction === 'asc' ? 'ASC' : 'DESC' },
    view: params.text('view') === 'table' ? 'table' : 'grid',
  };
}
