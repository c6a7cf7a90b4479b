// A planned sowing keeps the days that were planned and the days that things were done. What is due follows from both.
import { CROP_LIMITS, type CropValues, type Frost, SOWING_STEPS, type SowingStep } from './crops';
import { addDays, type Day, daysBetween } from './days';
import { latest } from './due-days';
import { type Message, msg } from './message';
import { type Climate, type SowingWindow, stepsAfterSowing, windowsOpenBetween } from './sowing-windows';

export const PLAN_LIMITS = { atOnce: 200, repeats: 52, everyWeeks: 26 } as const;

export interface PlannedDays {
  sowOn: Day;
  /** Set for a sowing indoors. */
  plantOutOn: Day | null;
  harvestFrom: Day | null;
  harvestTo: Day | null;
}

export interface Progress {
  sownOn: Day | null;
  plantedOutOn: Day | null;
  harvestBeganOn: Day | null;
  /** Holds for the next step. */
  snoozedUntil: Day | null;
}

export interface PlanStep {
  step: SowingStep;
  plannedOn: Day;
  /** The planned day, put off by as much as the step before it is late. */
  dueOn: Day;
  doneOn: Day | null;
  /** Neither it nor a later step has been done. */
  isOpen: boolean;
}

export const isSowing = (step: SowingStep): step is 'SOW_INDOORS' | 'SOW_OUTSIDE' => step.startsWith('SOW');

export function stepTitle(step: SowingStep, crop: string): Message {
  return {
    SOW_INDOORS: msg('Sow {crop} indoors', { crop }),
    SOW_OUTSIDE: msg('Sow {crop} outside', { crop }),
    PLANT_OUT: msg('Plant out {crop}', { crop }),
    HARVEST: msg('Start harvesting {crop}', { crop }),
  }[step];
}

export const planTaskId = (sowingId: string, step: SowingStep): string => `${sowingId}.${step}`;

export function readPlanTaskId(id: string): { sowingId: string; step: SowingStep } | undefined {
  const [sowingId = '', name] = id.split('.');
  const step = SOWING_STEPS.find((each) => each === name);
  return step && { sowingId, step };
}

/** An early step brings nothing forward, since the frost has not moved with it. */
export function stepsOf(sowing: PlannedDays & Progress, today: Day): PlanStep[] {
  const all: Array<[SowingStep, Day | null, Day | null]> = [
    [sowing.plantOutOn ? 'SOW_INDOORS' : 'SOW_OUTSIDE', sowing.sowOn, sowing.sownOn],
    ['PLANT_OUT', sowing.plantOutOn, sowing.plantedOutOn],
    ['HARVEST', sowing.harvestFrom, sowing.harvestBeganOn],
  ];
  const lastDone = all.findLastIndex(([, plannedOn, doneOn]) => plannedOn && doneOn);
  let daysLate = 0;
  return all.flatMap(([step, plannedOn, doneOn], at) => {
    if (!plannedOn) return [];
    const isOpen = at > lastDone;
    const dueOn = latest(addDays(plannedOn, daysLate), isOpen ? sowing.snoozedUntil : null);
    daysLate = Math.max(0, daysBetween(plannedOn, doneOn ?? (isOpen ? latest(dueOn, today) : dueOn)));
    return { step, plannedOn, dueOn, doneOn, isOpen };
  });
}

export function shifted({ sowOn, plantOutOn, harvestFrom, harvestTo }: PlannedDays, days: number): PlannedDays {
  const moved = (day: Day | null): Day | null => day && addDays(day, days);
  return {
    sowOn: addDays(sowOn, days),
    plantOutOn: moved(plantOutOn),
    harvestFrom: moved(harvestFrom),
    harvestTo: moved(harvestTo),
  };
}

export const isPlannable = (day: Day): boolean =>
  parseInt(day) >= CROP_LIMITS.firstYear && parseInt(day) <= CROP_LIMITS.lastYear;

/** The first day that is out of order or out of range, and why. */
export function faultIn(days: PlannedDays): [field: keyof PlannedDays, problem: Message] | undefined {
  const { sowOn, plantOutOn, harvestFrom, harvestTo } = days;
  for (const field of ['sowOn', 'plantOutOn', 'harvestFrom', 'harvestTo'] as const) {
    if (!isPlannable(days[field] ?? sowOn)) return [field, msg('Invalid date')];
  }
  if (plantOutOn && plantOutOn <= sowOn) return ['plantOutOn', msg('Planting out must come after sowing')];
  if (harvestFrom && harvestFrom <= (plantOutOn ?? sowOn))
    return ['harvestFrom', msg('The harvest must come after sowing and planting out')];
  if (harvestTo && (!harvestFrom || harvestTo < harvestFrom))
    return ['harvestTo', msg('The harvest cannot end before it begins')];
  return undefined;
}

/** The crop's next sowing window, cut to begin on `earliest`. Of two that are open, outside is the less work. */
export function nextSowing(crop: CropValues, climate: Climate, earliest: Day): SowingWindow | undefined {
  return windowsOpenBetween(crop, climate, earliest, addDays(earliest, 364))
    .filter(({ step }) => isSowing(step))
    .map((window) => ({ ...window, from: latest(window.from, earliest) }))
    .sort((a, b) => a.from.localeCompare(b.from) || b.step.localeCompare(a.step))[0];
}

interface Wanted {
  sowOn?: Day | null;
  indoors?: boolean | null;
}

/** For a crop with no windows: the last frost if that is under half a year off, and otherwise the day itself. */
const pastFrost = ({ lastFrost, isFrostFree }: Climate, day: Day): Day =>
  lastFrost && !isFrostFree ? addDays(day, Math.max(0, daysRound(day.slice(5), lastFrost))) : day;

/** Fills in what the gardener has left open. */
export function proposeDays(crop: CropValues, climate: Climate, earliest: Day, wanted: Wanted): PlannedDays {
  const asked = wanted.indoors == null ? undefined : wanted.indoors ? 'SOW_INDOORS' : 'SOW_OUTSIDE';
  const timings = crop.timings?.filter(({ step }) => !asked || step === asked) ?? null;
  const window = nextSowing({ ...crop, timings }, climate, wanted.sowOn ?? earliest);
  const sowOn = wanted.sowOn ?? window?.from ?? pastFrost(climate, earliest);
  const step = asked ?? (window?.step === 'SOW_INDOORS' ? 'SOW_INDOORS' : 'SOW_OUTSIDE');
  return { sowOn, ...stepsAfterSowing(crop, climate, step, sowOn) };
}

const ROW_CM = 200;

/** As many as fill a short row. */
export const usualQuantity = ({ spacingCm }: CropValues): number => (spacingCm ? Math.ceil(ROW_CM / spacingCm) : 10);

type Frosts = Pick<Climate, 'lastFrost' | 'firstFrost'>;

/** Where spring comes in the second half of the year, a plan's year runs from July to June, so as not to cut summer in two. */
export const monthsIntoYear = ({ lastFrost, isFrostFree }: Climate): number =>
  !isFrostFree && lastFrost !== null && lastFrost >= '07' ? 6 : 0;

export function planYear(climate: Climate, year: number): { from: Day; to: Day } {
  return monthsIntoYear(climate) > 0
    ? { from: `${year}-07-01`, to: `${year + 1}-06-30` }
    : { from: `${year}-01-01`, to: `${year}-12-31` };
}

export const planYearOf = (climate: Climate, day: Day): number =>
  parseInt(day) - (day < planYear(climate, parseInt(day)).from ? 1 : 0);

/** The shorter way round from one day of the year, such as `04-20`, to another. */
function daysRound(from: string, to: string): number {
  const days = daysBetween(`2001-${from}`, `2001-${to}`);
  return days - 365 * Math.round(days / 365);
}

/** By how much a sowing moves with the frost that its crop counts from. If that could be either, it is the nearer one. */
export function daysToFollow(days: PlannedDays, crop: CropValues, was: Frosts, now: Frosts): number {
  if (!was.lastFrost || !was.firstFrost || !now.lastFrost || !now.firstFrost) return 0;
  const step = days.plantOutOn ? 'SOW_INDOORS' : 'SOW_OUTSIDE';
  const frosts = new Set(crop.timings?.filter((each) => each.step === step).map(({ from }) => from.frost));
  const distanceTo = (frost: string): number => Math.abs(daysRound(days.sowOn.slice(5), frost));
  const nearer: Frost = distanceTo(was.lastFrost) <= distanceTo(was.firstFrost) ? 'LAST' : 'FIRST';
  const [frost] = frosts.size === 1 ? frosts : [nearer];
  return frost === 'LAST' ? daysRound(was.lastFrost, now.lastFrost) : daysRound(was.firstFrost, now.firstFrost);
}
