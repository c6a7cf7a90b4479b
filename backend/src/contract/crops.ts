// What is known about growing a crop. `sowing-windows.ts` turns it into days.
import type { Check } from './checks';
import { readDay } from './days';
import { keysOf } from './keys';
import { msg } from './message';

export const SOWING_STEP_LABELS = {
  SOW_INDOORS: msg('Sow indoors'),
  SOW_OUTSIDE: msg('Sow outside'),
  PLANT_OUT: msg('Plant out'),
  HARVEST: msg('Harvest'),
};
export type SowingStep = keyof typeof SOWING_STEP_LABELS;
export const SOWING_STEPS = keysOf(SOWING_STEP_LABELS);

export const FROSTS = ['LAST', 'FIRST'] as const;
export type Frost = (typeof FROSTS)[number];

/** Weeks after a frost, or before it if negative. */
export interface Offset {
  frost: Frost;
  weeks: number;
}

/** When a step can be taken. A harvest has none: it follows from the others. */
export interface Timing {
  step: SowingStep;
  from: Offset;
  to: Offset;
  /** What goes into the ground then stands through the winter, and crops in the next season. */
  overwinters: boolean;
}

/** The least and the most of each number. */
export const CROP_NUMBERS = {
  daysToGermination: [1, 365],
  daysToHarvest: [1, 1100],
  harvestWeeks: [1, 52],
  spacingCm: [1, 2000],
  seedLifeYears: [1, 50],
} as const;
export type CropNumber = keyof typeof CROP_NUMBERS;

export const CROP_LIMITS = { timings: 8, weeks: 52, firstYear: 1900, lastYear: 2999 };

/** Null where nobody has said. */
export interface CropValues extends Record<CropNumber, number | null> {
  timings: Timing[] | null;
  isTender: boolean | null;
}

const STEP_WORDS: Record<string, SowingStep> = { indoors: 'SOW_INDOORS', outside: 'SOW_OUTSIDE', plant: 'PLANT_OUT' };
export const TIMED_STEPS = Object.values(STEP_WORDS);

const TIMING = /^([a-z]+) ([LF][+-]\d{1,2}) ([LF][+-]\d{1,2})( winter)?$/;

const readOffset = (text: string): Offset => ({
  frost: text.startsWith('L') ? 'LAST' : 'FIRST',
  weeks: Number(text.slice(1)),
});

/** Reads `indoors L-8 L-6; outside F-2 F+6 winter`, as the catalogue and the database have it. Undefined if it is not that. */
export function readTimings(text: string): Timing[] | undefined {
  const timings: Timing[] = [];
  for (const part of text ? text.split('; ') : []) {
    const [, word = '', from = '', to = '', winter] = TIMING.exec(part) ?? [];
    const step = Object.hasOwn(STEP_WORDS, word) ? STEP_WORDS[word] : undefined;
    if (!step) return undefined;
    timings.push({ step, from: readOffset(from), to: readOffset(to), overwinters: Boolean(winter) });
  }
  return timings;
}

export function writeTimings(timings: readonly Timing[]): string {
  const offset = ({ frost, weeks }: Offset): string => `${frost.charAt(0)}${weeks < 0 ? '' : '+'}${weeks}`;
  const word = (step: SowingStep): string | undefined => keysOf(STEP_WORDS).find((each) => STEP_WORDS[each] === step);
  return timings
    .map(
      ({ step, from, to, overwinters }) => `${word(step)} ${offset(from)} ${offset(to)}${overwinters ? ' winter' : ''}`,
    )
    .join('; ');
}

/** The first frost is the one after the last, so a window that runs from the first to the last would end before it began. */
export const endsBeforeItBegins = ({ from, to }: Timing): boolean =>
  from.frost === to.frost ? to.weeks < from.weeks : from.frost === 'FIRST';

export const checkFrostDay: Check = (text) =>
  /^\d\d-\d\d$/.test(text) && readDay(`2000-${text}`)
    ? undefined
    : msg('A frost date is a month and a day, such as 04-20');
