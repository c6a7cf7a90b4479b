import { keysOf } from '@contract/keys';
import { PLANT_STATUS_LABELS } from '@contract/vocabulary';
import { msg } from '@lingui/core/macro';
import type { PlantFilter, PlantSort } from '../../lib/schema.generated';
import { type UrlParams, useUrlParams } from '../../lib/useUrlParams';
import type { TableSort } from '../../ui/DataTable';

/** By their names in the address, each with the direction it starts in. */
export const PLANT_SORTS = {
  added: { label: msg`Date added`, by: 'CREATED_AT', direction: 'desc' },
  name: { label: msg`Name`, by: 'NAME', direction: 'asc' },
  number: { label: msg`Number`, by: 'NUMBER', direction: 'asc' },
  planted: { label: msg`Planted date`, by: 'PLANTED_DATE', direction: 'desc' },
  changed: { label: msg`Last changed`, by: 'UPDATED_AT', direction: 'desc' },
} as const;

const FILTER_PARAMS = ['status', 'type', 'tag', 'toxic', 'sourceId', 'locationId', 'parentId'];

export interface PlantListParams extends UrlParams {
  filter: PlantFilter;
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
  const [direction = PLANT_SORTS[key].direction] = params.among('order', ['asc', 'desc'] as const);

  return {
    ...params,
    filter: {
      search: params.text('q').trim() || undefined,
      statuses: statuses.length > 0 ? statuses : undefined,
      plantType: params.text('type') || undefined,
      tag: params.text('tag') || undefined,
      toxicToPets: params.text('toxic') === 'pets' || undefined,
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
