import type { Encoding } from './encodings';
import type { FieldKind } from './fields';
import { keysOf } from './keys';
import { type Message, msg } from './message';
import type { NameReview, Verdict } from './names';
import type { DateOrder, DecimalMark } from './notation';

/** What a spreadsheet's column can be taken for. */
export const IMPORT_FIELD_LABELS = {
  displayName: msg('Name'),
  commonName: msg('Common name'),
  botanicalName: msg('Botanical name'),
  genus: msg('Genus'),
  species: msg('Species'),
  subspecies: msg('Subspecies'),
  cultivar: msg('Cultivar'),
  number: msg('Number'),
  quantity: msg('Quantity'),
  status: msg('Status'),
  plantedDate: msg('Planted date'),
  location: msg('Location'),
  source: msg('Source'),
  sourceType: msg('Source type'),
  sourceWebsite: msg('Source website'),
  tags: msg('Tags'),
  notes: msg('Notes'),
  publicNote: msg('Public note'),
  isPublic: msg('Public'),
  id: msg('Sprigbook ID'),
  parentId: msg('Sprigbook parent ID'),
  version: msg('Sprigbook version'),
  acquiredDate: msg('Acquired date'),
  formerNames: msg('Former names'),
  packetYear: msg('Packet year'),
  sowBy: msg('Sow by'),
  seedStock: msg('Seed stock'),
  extra: msg('Extra field'),
} as const;
export type ImportField = keyof typeof IMPORT_FIELD_LABELS;
export const IMPORT_FIELDS = keysOf(IMPORT_FIELD_LABELS);
export const DATE_FIELDS: readonly ImportField[] = ['plantedDate', 'acquiredDate', 'sowBy'];

/** What to do with the rows of a sheet that was imported before, and now says more. */
export const AGAIN_CHOICES = ['update', 'add'] as const;
export type AgainChoice = (typeof AGAIN_CHOICES)[number];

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
  /** Of an extra column: the kind of field that it goes in, and whether that is still to be made. */
  kind?: FieldKind;
  isNewField?: boolean;
}

export interface PreviewRow {
  row: number;
  displayName: string;
  botanicalName: string | null;
  verdict: Verdict;
  plantedDate: string | null;
  plantedAbout: string | null;
  location: string | null;
  source: string | null;
}

export interface CellChange {
  column: string;
  before: string;
  after: string;
}

export interface PlantUpdate {
  row: number;
  displayName: string;
  /** It has been edited since the file was exported, so the file may be putting old values back. */
  isEditedSince: boolean;
  cells: CellChange[];
}

/** What another program's backup adds besides plants. */
export interface Arrivals {
  program: string;
  photos: number;
  attachments: number;
  entries: number;
  tasks: number;
  notes: number;
}

export const describeArrivals = (arrivals: Arrivals): Message =>
  msg(
    'Also from {program}: {photos, plural, one {# photo} other {# photos}}, {attachments, plural, one {# attachment} other {# attachments}}, {entries, plural, one {# journal entry} other {# journal entries}}, {tasks, plural, one {# task} other {# tasks}} and {notes, plural, one {# note} other {# notes}} on locations and the garden.',
    { ...arrivals },
  );

export interface ImportReport {
  /** For Undo. Null after a dry run, or if nothing changed. */
  id: string | null;
  created: number;
  updated: number;
  unchanged: number;
  columns: ImportColumn[];
  problems: ImportProblem[];
  /** The id and values of each problem's message, in the same order. */
  problemMessages: Message[];
  /** What must be answered before the file can be imported. */
  question: 'columns' | 'dateOrder' | 'again' | null;
  hasHeader: boolean;
  /** The first of `sheetsRead`. */
  sheet: string | null;
  sheets: string[];
  sheetsRead: string[];
  /** As given, or else as guessed. Each is null where it does not apply. */
  encoding: Encoding | null;
  decimalMark: DecimalMark | null;
  dateOrder: DateOrder | null;
  preview: PreviewRow[];
  /** The first of the plants that change, those that were edited since the export first. */
  updates: PlantUpdate[];
  /** Null unless the file is another program's backup, and adds something. */
  arrivals: Arrivals | null;
  /** Null for a collection's zip, whose names are exact, and while there is a question. */
  names: NameReview | null;
}
