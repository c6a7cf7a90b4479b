import type { Message } from '../../contract/message';
import { ACQUIRED_IN_FUTURE, NOT_A_DATE, PLANTED_IN_FUTURE } from '../../contract/messages';
import { firstDayOf, isWholeDay, type PartialDate, readPartialDate } from '../../contract/partial-dates';
import { invalid } from '../../platform/errors';
import { type Shape, text } from '../../platform/shapes';
import type { Plant } from './plant.entity';

export const partialDate: Shape = text(
  (value) => (readPartialDate(value) ? undefined : NOT_A_DATE),
  (value) => readPartialDate(value) ?? value.trim(),
);

type Planted = Pick<Plant, 'plantedDate' | 'plantedAbout'>;
type Dates = Partial<Planted & Pick<Plant, 'acquiredDate'>>;

/** A whole day goes in `plantedDate` and any other date in `plantedAbout`, so a plant has at most one of them. */
export const plantedOn = (date: PartialDate): Planted =>
  isWholeDay(date) ? { plantedDate: date, plantedAbout: null } : { plantedDate: null, plantedAbout: date };

/** A program that knows only `plantedDate` sends back the null that it read, which must not clear a partial date. */
export function withOnePlanted<T extends Dates>(given: T): T {
  const date = given.plantedDate ?? given.plantedAbout;
  return date ? Object.assign(given, plantedOn(date)) : given;
}

const IF_FUTURE: Array<[keyof Dates, Message]> = [
  ['plantedDate', PLANTED_IN_FUTURE],
  ['plantedAbout', PLANTED_IN_FUTURE],
  ['acquiredDate', ACQUIRED_IN_FUTURE],
];

/** A stored date stays valid for a member whose today is earlier. */
export function refuseFutureDates(given: Dates, today: () => string, stored: Dates = {}): void {
  for (const [name, message] of IF_FUTURE) {
    const date = given[name];
    if (date && date !== stored[name] && firstDayOf(date) > today()) throw invalid(name, message);
  }
}
