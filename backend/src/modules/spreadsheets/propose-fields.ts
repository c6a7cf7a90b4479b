// Which kind of field each extra column of a sheet holds.
import { checks } from '../../contract/checks';
import { FIELD_KINDS, type FieldFormat, type FieldKind, fits, usualUnit } from '../../contract/fields';
import { MAX_COUNT } from '../../contract/limits';
import type { DateOrder } from '../../contract/notation';
import { foldText } from '../../contract/text';
import { orderProvenBy } from '../../contract/typed-days';
import { paced } from '../../platform/give-way';
import type { FieldDraft } from '../fields/field-store';
import type { Layout } from './layout';
import type { Notation } from './notation';
import { isPairHeading } from './paired-fields';

const PRICE = /price|cost|paid|\bvalue|preis|kosten|prix|precio|preco|prijs|prezzo|\bpris|\bcena/;
const MOST_CHOICES = 15;

/** A few cells that say "gift" or "?" do not make a column text. */
const mostly = (cells: string[], holds: (cell: string) => boolean): boolean =>
  cells.filter(holds).length >= 0.7 * cells.length;

function unitOf(heading: string, cells: string[], kind: FieldKind): string | undefined {
  const inHeading = /[([]([^()[\]\s]{1,6})[)\]]$/.exec(heading)?.[1] ?? /\p{Sc}/u.exec(heading)?.[0];
  return usualUnit(kind, cells) ?? (inHeading && usualUnit(kind, [`1 ${inHeading}`]));
}

function orderIn(cells: string[]): DateOrder | undefined {
  const proven = new Set(cells.map(orderProvenBy));
  return proven.has('dmy') === proven.has('mdy') ? undefined : proven.has('dmy') ? 'dmy' : 'mdy';
}

type Format = FieldFormat & { choices?: string[] };

/** `kind` is the gardener's choice, if they made one. */
function proposeFormat(heading: string, cells: string[], { order, decimalMark }: Notation, kind?: FieldKind): Format {
  const formats: Record<FieldKind, Format> = {
    LINK: { kind: 'LINK' },
    YES_NO: { kind: 'YES_NO' },
    DATE: { kind: 'DATE', dateOrder: orderIn(cells) ?? order },
    MONEY: { kind: 'MONEY', unit: unitOf(heading, cells, 'MONEY'), decimalMark },
    NUMBER: { kind: 'NUMBER', unit: unitOf(heading, cells, 'NUMBER'), decimalMark },
    CHOICE: { kind: 'CHOICE' },
    TEXT: { kind: 'TEXT' },
  };
  const suits = (wanted: FieldKind): boolean =>
    // With no order to go by, an unclear date is still a date.
    mostly(cells, (cell) => fits({ ...formats[wanted], dateOrder: formats.DATE.dateOrder ?? 'dmy' }, cell));
  const isDigits = mostly(cells, (cell) => /^\d+(?:[.,]\d+)?$/.test(cell));
  const distinct = new Set(cells.map(foldText)).size;
  const tests: Array<[FieldKind, boolean]> = [
    ['TEXT', cells.length === 0 || cells.some((cell) => /^0\d+$/.test(cell))],
    ['LINK', suits('LINK')],
    ['YES_NO', !isDigits && suits('YES_NO')],
    ['MONEY', (formats.MONEY.unit !== undefined || PRICE.test(foldText(heading))) && suits('MONEY')],
    ['DATE', (!isDigits || mostly(cells, (cell) => /^(?:19|20)/.test(cell))) && suits('DATE')],
    ['NUMBER', suits('NUMBER') && (formats.NUMBER.unit?.length ?? 0) <= 6],
    ['CHOICE', distinct <= Math.min(MOST_CHOICES, cells.length / 3) && cells.every((cell) => cell.length <= 40)],
  ];
  return formats[kind ?? tests.find(([, holds]) => holds)?.[0] ?? 'TEXT'];
}

export interface ProposedField {
  /** The column's place. */
  at: number;
  draft: FieldDraft & Format;
  /** False where the collection has a field of that name, whose kind then holds. */
  isNew: boolean;
}

export function proposeFields(
  { columns, samples }: Layout,
  notation: Notation,
  kinds: readonly string[] | null | undefined,
): ProposedField[] {
  return columns.flatMap(({ field, heading: name }, at): ProposedField[] => {
    if (field !== 'extra' || isPairHeading(name)) return [];
    const known = notation.fields.get(name);
    if (known) return [{ at, draft: { name, kind: known.kind }, isNew: false }];
    const kind = FIELD_KINDS.find((each) => each === kinds?.[at]);
    return [{ at, draft: { name, ...proposeFormat(name, samples[at] ?? [], notation, kind) }, isNew: true }];
  });
}

/** The new fields that have a value anywhere in the sheet, each choice with all its values. */
export async function fieldsToAdd({ body }: Layout, proposed: ProposedField[]): Promise<FieldDraft[]> {
  const fresh = proposed.filter(({ isNew }) => isNew).map((each) => ({ ...each, seen: new Map<string, string>() }));
  if (fresh.length === 0) return [];
  await paced(body, (row) => {
    const cells = row.cells();
    for (const { at, draft, seen } of fresh) {
      const text = seen.size < (draft.kind === 'CHOICE' ? MAX_COUNT.fieldChoices : 1) && cells[at]?.trim().normalize();
      if (text && !seen.has(foldText(text))) seen.set(foldText(text), text);
    }
  });
  return fresh
    .filter(({ seen }) => seen.size > 0)
    .map(({ draft, seen }) => ({
      ...draft,
      choices: draft.kind === 'CHOICE' ? [...seen.values()].filter((text) => !checks.fieldChoice(text)).sort() : [],
    }));
}
