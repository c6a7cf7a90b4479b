import { formatCell as formatInLanguage } from '@contract/cell-text';
import { type BuiltInColumn, fieldColumn, PLANT_COLUMNS } from '@contract/columns';
import { type FieldFormat, type FieldKind, isAmount } from '@contract/fields';
import { isEditable } from '@contract/grid';
import { keysOf } from '@contract/keys';
import { writeColumns } from '@contract/list-address';
import { t } from '@lingui/core/macro';
import { say } from '../../lib/language';
import { LOCALE } from '../../lib/locale';
import { type FieldDetailsFragment, useFieldsQuery } from '../fields/fields.generated';
import type { PlantListParams } from '../plants/usePlantListParams';

export interface GridColumn {
  key: string;
  label: string;
  format: FieldFormat;
  /** Set for one of the collection's own. */
  field?: FieldDetailsFragment;
  width: number;
  isEditable: boolean;
  /** It is a number or money, and so is added up. */
  isFigure: boolean;
}

export interface Columns {
  /** The collection's own come first, since they are what a collector looks for. */
  all: GridColumn[];
  /** The name is always the first. */
  shown: GridColumn[];
  /** Those shown, and then the rest. */
  shownFirst: GridColumn[];
  arrange: (columns: GridColumn[]) => void;
}

export const WIDTH = { least: 56, most: 800 };
const WIDTH_OF_KIND: Record<FieldKind, number> = {
  TEXT: 150,
  NUMBER: 84,
  MONEY: 96,
  DATE: 120,
  YES_NO: 84,
  CHOICE: 110,
  LINK: 180,
};
const OWN_WIDTHS: Partial<Record<string, number>> = {
  name: 260,
  number: 104,
  variety: 220,
  notes: 280,
  publicNote: 280,
};
/** The collection's own go between these, where a laptop shows them without scrolling. */
const LEADING: BuiltInColumn[] = ['number', 'variety'];
const TRAILING: BuiltInColumn[] = ['status', 'location', 'source', 'planted', 'quantity'];
const USUAL_FIELDS = 12;

const usualWidth = ({ key, format }: Pick<GridColumn, 'key' | 'format'>): number =>
  OWN_WIDTHS[key] ?? WIDTH_OF_KIND[format.kind];
const inLimits = (width: number): number => Math.round(Math.max(WIDTH.least, Math.min(WIDTH.most, width)));

const describe = (key: string, label: string, format: FieldFormat): GridColumn => ({
  key,
  label,
  format,
  width: usualWidth({ key, format }),
  isEditable: isEditable(key),
  isFigure: isAmount(format.kind),
});

export const resized = (columns: GridColumn[], key: string, width: number): GridColumn[] =>
  columns.map((column) => (column.key === key ? { ...column, width: inLimits(width) } : column));

export const moved = (columns: GridColumn[], from: number, to: number): GridColumn[] =>
  columns.toSpliced(from, 1).toSpliced(to, 0, ...columns.slice(from, from + 1));

export const formatCell = (column: GridColumn, text: string): string => formatInLanguage(say, column, text, LOCALE);

/** A cell as it is edited and copied: just as it is stored, but for a status, which is stored as a code. */
export const typedForm = (key: string, text: string): string =>
  key === 'status' ? formatInLanguage(say, { key, format: PLANT_COLUMNS.status }, text, LOCALE) : text;

function columnsOf(fields: FieldDetailsFragment[], params: PlantListParams): Columns {
  const builtIn = keysOf(PLANT_COLUMNS).map((key) => describe(key, say(PLANT_COLUMNS[key].label), PLANT_COLUMNS[key]));
  const labelOf = ({ name }: FieldDetailsFragment): string =>
    builtIn.some(({ label }) => label.toLowerCase() === name.toLowerCase()) ? t`${name} (your field)` : name;
  const own = fields.map((field) => ({ ...describe(fieldColumn(field.id), labelOf(field), field), field }));
  const all = [...own, ...builtIn];
  const usual = [...LEADING, ...own.slice(0, USUAL_FIELDS).map(({ key }) => key), ...TRAILING].map((key) => ({
    key,
    width: undefined,
  }));
  const wanted = params.columns ?? usual;
  const name = wanted.find(({ key }) => key === 'name') ?? { key: 'name', width: undefined };
  const shown = [name, ...wanted.filter((each) => each !== name)].flatMap(({ key, width }) =>
    all.filter((column) => column.key === key).map((column) => ({ ...column, width: inLimits(width ?? column.width) })),
  );
  return {
    all,
    shown,
    shownFirst: [...shown, ...all.filter(({ key }) => !shown.some((each) => each.key === key))],
    arrange(columns) {
      const given = columns.map((each) => ({
        key: each.key,
        width: each.width === usualWidth(each) ? undefined : each.width,
      }));
      params.update({ columns: writeColumns(given), page: params.text('page') }, { replace: true });
    },
  };
}

/** `columns` is undefined until the collection's fields have come. */
export function useColumns(params: PlantListParams): {
  columns: Columns | undefined;
  error: unknown;
  retry: () => unknown;
} {
  const { data, previousData, error, refetch } = useFieldsQuery();
  const fields = (data ?? previousData)?.fields;
  return { columns: fields && columnsOf(fields, params), error, retry: refetch };
}
