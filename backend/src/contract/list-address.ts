// What the query of My Plants' address says. A saved view is such a query, so the server reads it too.
import { COLUMN_LIMITS, COLUMN_TESTS, type ColumnTest, fieldIdOf, isBuiltIn, PLANT_COLUMNS } from './columns';
import { keysOf } from './keys';
import { LIVING_STATUSES, PLANT_STATUS_LABELS, type PlantStatus } from './vocabulary';

export interface Condition {
  column: string;
  test: ColumnTest;
  value?: string | undefined;
  upTo?: string | undefined;
}

export interface ShownColumn {
  key: string;
  /** In pixels, if it has been changed. */
  width?: number | undefined;
}

export interface ListFilter {
  search: string | undefined;
  statuses: PlantStatus[];
  plantType: string | undefined;
  tag: string | undefined;
  toxicToPets: true | undefined;
  hasProblem: true | undefined;
  problemId: string | undefined;
  locationId: string | undefined;
  parentId: string | undefined;
  sourceId: string | undefined;
  conditions: Condition[] | undefined;
}

export interface ListAddress {
  filter: ListFilter;
  /** No status was asked for, so the filter has those of living plants. */
  isLivingOnly: boolean;
  /** Also those that still lack their value, which the filter leaves out. */
  conditions: Condition[];
  sort: { column: string; order: 'ASC' | 'DESC' };
  /** Undefined for the usual ones. */
  columns: ShownColumn[] | undefined;
  groupBy: string | undefined;
}

/** Apart from the search, `q`. */
export const FILTER_PARAMS = [
  'status',
  'type',
  'tag',
  'toxic',
  'problem',
  'sourceId',
  'locationId',
  'parentId',
  'where',
];

const isColumn = (key: string): boolean => isBuiltIn(key) || Boolean(fieldIdOf(key));

export const takesValue = (test: ColumnTest): boolean => test !== 'EMPTY' && test !== 'NOT_EMPTY';

/** Such as `genus~is~Hoya` or `quantity~between~2~5`. */
export function writeCondition({ column, test, value = '', upTo = '' }: Condition): string {
  const values = test === 'BETWEEN' ? [value.replaceAll('~', ''), upTo] : takesValue(test) ? [value] : [];
  return [column, test.toLowerCase(), ...values].join('~');
}

function readCondition(text: string): Condition[] {
  const [column = '', name, ...rest] = text.split('~');
  const test = COLUMN_TESTS.find((each) => each.toLowerCase() === name);
  if (!test || !isColumn(column)) return [];
  const value = test === 'BETWEEN' ? rest.shift() : rest.splice(0).join('~');
  return [{ column, test, value: value || undefined, upTo: rest.join('~') || undefined }];
}

/** Such as `name,status*120`. */
export const writeColumns = (columns: readonly ShownColumn[]): string =>
  columns.map(({ key, width }) => (width ? `${key}*${width}` : key)).join(',');

function readColumns(text: string): ShownColumn[] {
  const widths = new Map(text.split(',').map((each) => [each.replace(/\*.*/, ''), /\*(\d+)$/.exec(each)?.[1]]));
  return [...widths]
    .filter(([key]) => isColumn(key))
    .slice(0, COLUMN_LIMITS.columns)
    .map(([key, width]) => ({ key, width: Number(width) || undefined }));
}

/** Whatever else the address holds is ignored. */
export function readListAddress(query: string): ListAddress {
  const params = new URLSearchParams(query);
  const text = (name: string): string | undefined => params.get(name) || undefined;
  const columnIn = (name: string): string | undefined => (isColumn(text(name) ?? '') ? text(name) : undefined);

  const conditions = params
    .getAll('where')
    .flatMap(readCondition)
    .slice(0, COLUMN_LIMITS.conditions - 1);
  const complete = conditions.filter(({ test, value, upTo }) => !takesValue(test) || (value ?? upTo)?.trim());
  const statuses = keysOf(PLANT_STATUS_LABELS).filter((status) => params.getAll('status').includes(status));
  // The family tree counts every plant that was raised from one.
  const isLivingOnly =
    statuses.length === 0 && !text('parentId') && !complete.some(({ column }) => column === 'status');

  const column = columnIn('sort') ?? 'added';
  const usualOrder = isBuiltIn(column) && PLANT_COLUMNS[column].kind === 'DATE' ? 'desc' : 'asc';
  const order = ['asc', 'desc'].find((each) => each === text('order')) ?? usualOrder;
  const columns = readColumns(text('columns') ?? '');
  return {
    filter: {
      search: text('q')?.trim() || undefined,
      statuses: isLivingOnly ? LIVING_STATUSES : statuses,
      plantType: text('type'),
      tag: text('tag'),
      toxicToPets: text('toxic') === 'pets' || undefined,
      hasProblem: text('problem') === 'any' || undefined,
      problemId: text('problem') === 'any' ? undefined : text('problem'),
      locationId: text('locationId'),
      parentId: text('parentId'),
      sourceId: text('sourceId'),
      conditions: complete.length > 0 ? complete : undefined,
    },
    isLivingOnly,
    conditions,
    sort: { column, order: order === 'asc' ? 'ASC' : 'DESC' },
    columns: columns.length > 0 ? columns : undefined,
    groupBy: columnIn('group'),
  };
}
