// A season runs from a last frost to the first frost after it, so neither the hemisphere nor New Year needs a rule.
import { type CropValues, type Frost, type Offset, SOWING_STEPS, type SowingStep, type Timing } from './crops';
import { addDays, type Day, daysBetween } from './days';

export interface Climate {
  /** As `04-20`. */
  lastFrost: string | null;
  firstFrost: string | null;
  isFrostFree: boolean;
}

export interface SowingWindow {
  step: SowingStep;
  from: Day;
  to: Day;
}

type Season = Record<Frost, Day>;

/** What has stood through the winter counts its days to harvest from this long before the last frost. */
const SPRING_GROWTH_WEEKS = 6;
const USUAL_HARVEST_WEEKS = 4;
const USUAL_WEEKS_INDOORS = 6;

/** 29 February is 1 March in a year that lacks it. */
const dayOf = (year: number, monthDay: string): Day =>
  addDays(`${year}-${monthDay.slice(0, 2)}-01`, Number(monthDay.slice(3)) - 1);

const yearOf = (day: Day): number => Number(day.slice(0, 4));

function seasonOf({ lastFrost, firstFrost, isFrostFree }: Climate, year: number): Season | undefined {
  if (isFrostFree || !lastFrost || !firstFrost) return undefined;
  return { LAST: dayOf(year, lastFrost), FIRST: dayOf(firstFrost > lastFrost ? year : year + 1, firstFrost) };
}

const seasonsAround = (climate: Climate, year: number): Season[] =>
  [-5, -4, -3, -2, -1, 0, 1, 2].flatMap((years) => seasonOf(climate, year + years) ?? []);

const dayAt = (season: Season, { frost, weeks }: Offset): Day => addDays(season[frost], weeks * 7);

/** In a season too short for it, a window shrinks to its first day. */
function windowOf(season: Season, timing: Timing): SowingWindow {
  const [from, to] = [dayAt(season, timing.from), dayAt(season, timing.to)];
  return { step: timing.step, from, to: to < from ? from : to };
}

/** The day from which the days to harvest count. */
function growthStart(climate: Climate, season: Season, timing: Timing, inGround: Day): Day {
  const next = timing.overwinters && seasonOf(climate, yearOf(season.LAST) + 1);
  const spring = next ? addDays(next.LAST, -SPRING_GROWTH_WEEKS * 7) : inGround;
  return spring > inGround ? spring : inGround;
}

/** The last day of a harvest that begins on `from`. Frost ends that of a tender crop. */
function harvestEnd(crop: CropValues, season: Season | undefined, from: Day): Day {
  const end = addDays(from, (crop.harvestWeeks ?? USUAL_HARVEST_WEEKS) * 7);
  return crop.isTender && season && season.FIRST < end ? season.FIRST : end;
}

function windowsOfSeason(crop: CropValues, climate: Climate, season: Season): SowingWindow[] {
  const { daysToHarvest } = crop;
  return (crop.timings ?? []).flatMap((timing) => {
    const window = windowOf(season, timing);
    if (timing.step === 'SOW_INDOORS' || !daysToHarvest) return [window];
    const ripe = (day: Day): Day => addDays(growthStart(climate, season, timing, day), daysToHarvest);
    const [from, to] = [ripe(window.from), harvestEnd(crop, timing.overwinters ? undefined : season, ripe(window.to))];
    return to < from ? [window] : [window, { step: 'HARVEST' as const, from, to }];
  });
}

/** Joins the windows of one step that overlap. */
function merged(windows: SowingWindow[]): SowingWindow[] {
  const joined: SowingWindow[] = [];
  for (const window of windows.toSorted((a, b) => a.from.localeCompare(b.from))) {
    const earlier = joined.findLast(({ step }) => step === window.step);
    if (!earlier || earlier.to < window.from) joined.push({ ...window });
    else if (earlier.to < window.to) earlier.to = window.to;
  }
  return joined;
}

function windowsAround(crop: CropValues, climate: Climate, year: number): SowingWindow[] {
  if (!climate.isFrostFree) {
    return seasonsAround(climate, year).flatMap((season) => merged(windowsOfSeason(crop, climate, season)));
  }
  const steps = new Set(crop.timings?.map(({ step }) => step));
  if (steps.size > 0 && crop.daysToHarvest) steps.add('HARVEST');
  return [...steps].map((step) => ({ step, from: `${year}-01-01`, to: `${year}-12-31` }));
}

const inOrder = (a: SowingWindow, b: SowingWindow): number =>
  a.from.localeCompare(b.from) || SOWING_STEPS.indexOf(a.step) - SOWING_STEPS.indexOf(b.step);

/** Those that begin in the year, earliest first. There are none until both frosts are known. */
export const windowsBeginningIn = (crop: CropValues, climate: Climate, year: number): SowingWindow[] =>
  windowsAround(crop, climate, year)
    .filter(({ from }) => yearOf(from) === year)
    .sort(inOrder);

/** Those that are open on any day from `from` to `to`, which are less than a year apart. */
export const windowsOpenBetween = (crop: CropValues, climate: Climate, from: Day, to: Day): SowingWindow[] =>
  windowsAround(crop, climate, yearOf(from))
    .filter((window) => window.from <= to && window.to >= from)
    .sort(inOrder);

export interface StepsAfterSowing {
  /** For a sowing indoors. */
  plantOutOn: Day | null;
  /** Null for a crop whose days to harvest are not known. */
  harvestFrom: Day | null;
  harvestTo: Day | null;
}

/** What follows from a sowing on one day, going by the crop's window that is nearest to it. */
export function stepsAfterSowing(
  crop: CropValues,
  climate: Climate,
  step: 'SOW_INDOORS' | 'SOW_OUTSIDE',
  sownOn: Day,
): StepsAfterSowing {
  const timings = crop.timings ?? [];
  const [nearest] = seasonsAround(climate, yearOf(sownOn))
    .flatMap((season) => timings.filter((each) => each.step === step).map((timing) => ({ season, timing })))
    .map((each) => {
      const { from, to } = windowOf(each.season, each.timing);
      return { ...each, distance: Math.max(0, daysBetween(sownOn, from), daysBetween(to, sownOn)) };
    })
    .sort((a, b) => a.distance - b.distance);

  const sowing = nearest?.timing ?? timings.find((each) => each.step === step);
  const planting =
    step === 'SOW_INDOORS' && sowing
      ? timings.slice(timings.indexOf(sowing)).find((each) => each.step === 'PLANT_OUT')
      : undefined;
  const plantOutOn = step === 'SOW_INDOORS' ? addDays(sownOn, daysIndoors(nearest?.season, sowing, planting)) : null;
  if (!crop.daysToHarvest) return { plantOutOn, harvestFrom: null, harvestTo: null };

  const [inGround, timing] = [plantOutOn ?? sownOn, planting ?? sowing];
  const start = nearest && timing ? growthStart(climate, nearest.season, timing, inGround) : inGround;
  const harvestFrom = addDays(start, crop.daysToHarvest);
  const end = harvestEnd(crop, timing?.overwinters ? undefined : nearest?.season, harvestFrom);
  return { plantOutOn, harvestFrom, harvestTo: end < harvestFrom ? harvestFrom : end };
}

function daysIndoors(season: Season | undefined, sowing: Timing | undefined, planting: Timing | undefined): number {
  let days = 0;
  if (sowing && planting && season) days = daysBetween(dayAt(season, sowing.from), dayAt(season, planting.from));
  else if (sowing && sowing.from.frost === planting?.from.frost) days = (planting.from.weeks - sowing.from.weeks) * 7;
  return days > 0 ? days : USUAL_WEEKS_INDOORS * 7;
}
