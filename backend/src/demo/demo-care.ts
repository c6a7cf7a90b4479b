import type { CareKind } from '../contract/care';
import { addDays, daysBetween } from '../contract/days';
import type { LogCareInput } from '../modules/journal/journal.inputs';
import { logCare } from '../modules/journal/journal.service';
import type { Plant } from '../modules/plants/plant.entity';
import { scheduleCare } from '../modules/schedules/schedule.service';
import { type AccountContext, todayOf } from '../platform/context';

type Moment = [daysAgo: number, kind: CareKind, details?: Partial<LogCareInput>];

const heights = (firstDaysAgo: number, step: number, amounts: number[]): Moment[] =>
  amounts.map((amount, index) => [firstDaysAgo - index * step, 'MEASURE', { amount, unit: 'CM' }]);

const pickings = (firstDaysAgo: number, amounts: number[]): Moment[] =>
  amounts.map((amount, index) => [firstDaysAgo - index * 9, 'HARVEST', { amount, unit: 'KG' }]);

const STORIES: Record<string, Moment[]> = {
  'Brandywine tomatoes': [
    [275, 'SOW', { note: 'Eight seeds on the heat mat.' }],
    [222, 'TRANSPLANT', { note: 'Buried up to the first leaves.' }],
    [190, 'BLOOM'],
    [170, 'TREAT', { note: 'Whitefly. Soap spray at dusk.' }],
    [60, 'NOTE', { note: 'Saved seed from the second truss.' }],
    ...heights(255, 25, [6, 22, 58, 105, 148, 176]),
    ...pickings(140, [0.4, 1.1, 2.3, 2.8, 1.9, 1.2, 0.5]),
  ],
  'Sungold tomatoes': pickings(150, [0.3, 0.8, 1.4, 1.1, 0.6]),
  'Old apple by the gate': [[320, 'PRUNE'], [235, 'BLOOM'], ...pickings(95, [11, 18.5, 7])],
  'Living-room monstera': [
    [280, 'REPOT', { note: 'Roots were circling. Up to a 30 cm pot.' }],
    [40, 'NOTE', { note: 'First leaf with holes as well as splits.' }],
    ...heights(360, 70, [62, 66, 81, 99, 112, 117]),
  ],
};

const WATERING_DAYS = 9;
/** Days since each group of house plants was watered: one is overdue, one due today and one not yet. */
const LAST_WATERED = [WATERING_DAYS + 3, WATERING_DAYS, 2];

/** A year of journal, and schedules that leave something to do today. */
export async function addCare(ctx: AccountContext, plants: readonly Plant[]): Promise<void> {
  const today = todayOf(ctx);
  const idsOf = (chosen: readonly Plant[]): string[] => chosen.map((plant) => plant.id);
  const log = (chosen: readonly Plant[], [daysAgo, kind, details]: Moment): Promise<unknown> => {
    const planted = chosen.filter((plant) => daysBetween(plant.plantedDate ?? today, today) >= daysAgo);
    return logCare(ctx, { ...details, plantIds: idsOf(planted), kind, date: addDays(today, -daysAgo) });
  };

  for (const plant of plants) for (const moment of STORIES[plant.displayName] ?? []) await log([plant], moment);

  const indoors = plants.filter((plant) => plant.tags.includes('indoors'));
  for (const [group, last] of LAST_WATERED.entries()) {
    const chosen = indoors.filter((_, index) => index % LAST_WATERED.length === group);
    for (let daysAgo = last; daysAgo < 365; daysAgo += WATERING_DAYS) await log(chosen, [daysAgo, 'WATER']);
    const firstDueOn = addDays(today, WATERING_DAYS - last);
    await scheduleCare(ctx, { plantIds: idsOf(chosen), kind: 'WATER', everyDays: WATERING_DAYS, firstDueOn });
  }
  await scheduleCare(ctx, { plantIds: idsOf(indoors), kind: 'FEED', everyDays: 28, seasonMonths: [11, 12, 1, 2] });
  const orchard = idsOf(plants.filter((plant) => plant.tags.includes('orchard')));
  await scheduleCare(ctx, { plantIds: orchard, kind: 'PRUNE', repeat: 'YEARLY', firstDueOn: addDays(today, 45) });
}
