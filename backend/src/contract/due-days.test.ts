import fc from 'fast-check';
import { cases } from '../../test/support/generated';
import { addDays, type Day, daysBetween } from './days';
import { dueAfter, forecast, type Rhythm } from './due-days';

const day = fc.integer({ min: 0, max: 40_000 }).map((count) => addDays('1990-01-01', count));
const days = fc.oneof(fc.integer({ min: 1, max: 60 }), fc.integer({ min: 1, max: 800 }));
const interval: fc.Arbitrary<Rhythm> = fc.record({
  repeat: fc.constant('INTERVAL'),
  firstDueOn: day,
  everyDays: days,
  seasonMonths: fc.uniqueArray(fc.integer({ min: 1, max: 12 }), { maxLength: 11 }),
  seasonEveryDays: fc.option(days, { freq: 2 }),
});
const dated = (repeat: Rhythm['repeat']) =>
  fc
    .oneof(day, fc.constant('2024-02-29'))
    .map((firstDueOn): Rhythm => ({ repeat, firstDueOn, everyDays: null, seasonMonths: [], seasonEveryDays: null }));

/** The rule as a gardener would apply it, asking each morning. */
function firstMorningDue({ seasonMonths, seasonEveryDays, everyDays, firstDueOn }: Rhythm, done: Day | null): Day {
  for (let today = done ?? firstDueOn; ; today = addDays(today, 1)) {
    const wait = seasonMonths.includes(Number(today.slice(5, 7))) ? seasonEveryDays : everyDays;
    if (wait !== null && (done === null || daysBetween(done, today) >= wait)) return today;
  }
}

test("an interval is due on the first unpaused day by which that day's own interval has passed", () => {
  fc.assert(
    fc.property(interval, fc.option(day), (rhythm, done) => dueAfter(rhythm, done) === firstMorningDue(rhythm, done)),
    cases(100),
  );
});

test('a yearly task comes once in every year, on its own day or for 29 February the last of that month', () => {
  fc.assert(
    fc.property(dated('YEARLY'), (rhythm) => {
      const { firstDueOn } = rhythm;
      const due = forecast(rhythm, firstDueOn, firstDueOn, addDays(firstDueOn, 9 * 366));
      expect(due.map((each) => parseInt(each) - parseInt(firstDueOn))).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
      const isLeapDay = firstDueOn.endsWith('-02-29');
      for (const each of due) {
        expect(isLeapDay ? addDays(each, 1).slice(5) : each.slice(5)).toBe(isLeapDay ? '03-01' : firstDueOn.slice(5));
      }
    }),
    cases(30),
  );
});

test('doing a task later never brings it round sooner, and it is never due again the same day', () => {
  fc.assert(
    fc.property(fc.oneof(interval, dated('YEARLY'), dated('ONCE')), day, fc.nat(400), (rhythm, done, delay) => {
      const [sooner, later] = [done, addDays(done, delay)].map((each) => dueAfter(rhythm, each) ?? 'never');
      return sooner! > done && sooner! <= later!;
    }),
    cases(200),
  );
});
