import { keysOf } from './keys';

/** What a spreadsheet's column can be taken for. */
export const IMPORT_FIELD_LABELS = {
  displayName: 'Name',
  commonName: 'Common name',
  botanicalName: 'Botanical name',
  genus: 'Genus',
  species: 'Species',
  subspecies: 'Subspecies',
  cultivar: 'Cultivar',
  number: 'Number',
  quantity: 'Quantity',
  status: 'Status',
  plantedDate: 'Planted date',
  location: 'Location',
  source: 'Source',
  sourceType: 'Source type',
  sourceWebsite: 'Source website',
  tags: 'Tags',
  notes: 'Notes',
  publicNote: 'Public note',
  isPublic: 'Public',
  id: 'Sprigbook ID',
  parentId: 'Sprigbook parent ID',
  extra: 'Extra field',
} as const;
export type ImportField = keyof typeof IMPORT_FIELD_LABELS;
export const IMPORT_FIELDS = keysOf(IMPORT_FIELD_LABELS);

export const DATE_ORDERS = ['dmy', 'mdy'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export const IMPORT_LIMITS = {
  bytes: 20 * 2 ** 20,
  unpackedBytes: 200 * 2 ** 20,
  rows: 100_000,
  columns: 1000,
  zipEntries: 200_000,
  zipRecords: 1_000_000,
};

export interface ImportProblem {
  /** As a spreadsheet program numbers it. Null if it concerns no one row. */
  row: number | null;
  column: string | null;
  message: string;
}

export interface ImportColumn {
  heading: string;
  field: ImportField;
  examples: string[];
}

export interface PreviewRow {
  row: number;
  displayName: string;
  botanicalName: string | null;
  plantedDate: string | null;
  location: string | null;
  source: string | null;
}

export interface ImportReport {
  /** For Undo. Null after a dry run, or if nothing changed. */
  id: string | null;
  created: number;
  updated: number;
  unchanged: number;
  columns: ImportColumn[];
  problems: ImportProblem[];
  /** What must be answered before the file can be imported. */
  question: 'columns' | 'dateOrder' | null;
  hasHeader: boolean;
  sheet: string | null;
  sheets: string[];
  preview: PreviewRow[];
}
