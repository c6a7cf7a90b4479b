import { type Message, msg } from './message';

/** A page and the grid of labels on it. All lengths are millimetres. */
export interface Sheet {
  pageWidth: number;
  pageHeight: number;
  labelWidth: number;
  labelHeight: number;
  columns: number;
  rows: number;
  /** From the page's edges to the first label. */
  left: number;
  top: number;
  /** From one label's edge to the same edge of the next. */
  pitchX: number;
  pitchY: number;
  /** The middle part of a label that the printer reaches, where that is less than all of it. */
  printable?: { width: number; height: number };
  /** The length at the right that stays empty, because it goes into the soil. */
  tip?: number;
  cutMarks?: boolean | null;
}

export interface Stock extends Sheet {
  /** A maker's name for it is the same in every language. */
  name: string | Message;
  group: Message;
}

const GROUPS = {
  letter: msg('Letter sheets'),
  a4: msg('A4 sheets'),
  printers: msg('Label printers'),
  plain: msg('Plain paper'),
};

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

type Pair = [across: number, down: number];

const LETTER: Pair = [215.9, 279.4];
const A4: Pair = [210, 297];

function grid(page: Pair, label: Pair, [columns, rows]: Pair, [left, top]: Pair, pitchX: number): Sheet {
  const [pageWidth, pageHeight] = page;
  const [labelWidth, labelHeight] = label;
  return { pageWidth, pageHeight, labelWidth, labelHeight, columns, rows, left, top, pitchX, pitchY: labelHeight };
}

function sheet(name: string, ...measures: Parameters<typeof grid>): Stock {
  return { name, group: measures[0] === A4 ? GROUPS.a4 : GROUPS.letter, ...grid(...measures) };
}

function roll(name: Stock['name'], label: Pair, [width, height]: Pair): Stock {
  return {
    name,
    group: GROUPS.printers,
    ...grid(label, label, [1, 1], [0, 0], label[0]),
    printable: { width, height },
  };
}

/** Centred on a page that lies on its side. */
function plainPaper(name: Message, [height, width]: Pair, label: Pair, count: Pair, tip = 0): Stock {
  const margins: Pair = [(width - label[0] * count[0]) / 2, (height - label[1] * count[1]) / 2];
  return { name, group: GROUPS.plain, ...grid([width, height], label, count, margins, label[0]), tip, cutMarks: true };
}

export const TAPE_STOCK = 'brother-tze-24';
export const TAPE_LENGTH = { min: 40, default: 70, max: 300 } as const;

const tape = (length: number): Stock => roll(msg('Brother TZe 24 mm tape'), [length, 24], [length - 4, 18.06]);

export const STOCKS = {
  'avery-5160': sheet('Avery 5160 / 5520', LETTER, [66.68, 25.4], [3, 10], [4.78, 12.7], 69.85),
  'avery-5163': sheet('Avery 5163', LETTER, [101.6, 50.8], [2, 5], [3.96, 12.7], 106.36),
  'avery-5167': sheet('Avery 5167', LETTER, [44.45, 12.7], [4, 20], [7.14, 12.7], 52.4),
  'avery-l7160': sheet('Avery L7160', A4, [63.5, 38.1], [3, 7], [7.2, 15.15], 66.04),
  'avery-l7163': sheet('Avery L7163', A4, [99.06, 38.1], [2, 7], [4.67, 15.15], 101.6),
  'avery-l7651': sheet('Avery L7651', A4, [38.1, 21.17], [5, 13], [4.67, 10.9], 40.64),
  'avery-l6011': sheet('Avery L6011', A4, [63.5, 29.63], [3, 9], [7.21, 15.1], 66.04),
  'zweckform-4773': sheet('Zweckform 4773', A4, [64.6, 33.8], [3, 8], [8.1, 13.23], 64.6),
  'herma-4097': sheet('Herma 4097', A4, [45.72, 21.17], [4, 12], [9.75, 21.5], 48.26),
  'brother-dk-11201': roll('Brother DK-11201', [90, 29], [83.9, 25.91]),
  'brother-dk-11209': roll('Brother DK-11209', [62, 29], [58.93, 22.94]),
  [TAPE_STOCK]: tape(TAPE_LENGTH.default),
  // Dymo's driver leaves 5.84 and 1.52 mm at the ends, and 1.52 and 1.02 at the sides. It may turn the page either way.
  'dymo-99010': roll('Dymo 99010', [89, 28], [89 - 2 * 5.84, 28 - 2 * 1.52]),
  'stakes-a4': plainPaper(msg('Pot stakes on A4'), A4, [125, 22], [2, 8], 35),
  'stakes-letter': plainPaper(msg('Pot stakes on Letter'), LETTER, [125, 22], [2, 8], 35),
  'sign-a4': plainPaper(msg('Garden sign on A4'), A4, [250, 150], [1, 1]),
  'sign-letter': plainPaper(msg('Garden sign on Letter'), LETTER, [250, 150], [1, 1]),
} as const satisfies Record<string, Stock>;

export type StockId = keyof typeof STOCKS;

export const CUSTOM_STOCK = 'custom';

export const isStockId = (id: string): id is StockId => Object.hasOwn(STOCKS, id);

export function stockOf(id: StockId, tapeLength?: number | null): Stock {
  return id === TAPE_STOCK && tapeLength ? tape(tapeLength) : STOCKS[id];
}

export const placesOn = ({ columns, rows }: Sheet): number => columns * rows;

/** Places count from 0, across and then down. */
export function boxOfPlace(sheet: Sheet, place: number): Box {
  return {
    x: sheet.left + (place % sheet.columns) * sheet.pitchX,
    y: sheet.top + Math.floor(place / sheet.columns) * sheet.pitchY,
    width: sheet.labelWidth,
    height: sheet.labelHeight,
  };
}

const MAX_PLACES = 200;

/** Makers round their measures, so a grid may overshoot by this much. */
const ROUNDING = 0.05;

/** Why labels cannot be laid out like this, if they cannot. */
export function sheetProblem(sheet: Sheet): Message | undefined {
  if (placesOn(sheet) > MAX_PLACES) return msg('A page can hold at most {most} labels', { most: MAX_PLACES });
  if (sheet.columns > 1 && sheet.pitchX < sheet.labelWidth)
    return msg('The columns overlap: the pitch across is less than the label width');
  if (sheet.rows > 1 && sheet.pitchY < sheet.labelHeight)
    return msg('The rows overlap: the pitch down is less than the label height');
  const last = boxOfPlace(sheet, placesOn(sheet) - 1);
  const overRight = last.x + last.width - sheet.pageWidth;
  const overBottom = last.y + last.height - sheet.pageHeight;
  if (overRight > ROUNDING)
    return msg('The labels run {length} mm past the right edge of the page', { length: overRight.toFixed(1) });
  if (overBottom > ROUNDING)
    return msg('The labels run {length} mm past the bottom of the page', { length: overBottom.toFixed(1) });
  return undefined;
}
