import fc from 'fast-check';
import { type CropValues, endsBeforeItBegins, FROSTS, readTimings, TIMED_STEPS, writeTimings } from './crops';
import { addDays } from './days';
import { stepsAfterSowing, windowsBeginningIn, windowsOpenBetween } from './sowing-windows';

const crop = (timings: string, values: Partial<CropValues> = {}): CropValues => ({
  timings: readTimings(timings)!,
  daysToGermination: 7,
  daysToHarvest: 70,
  harvestWeeks: 10,
  spacingCm: 50,
  seedLifeYears: 4,
  isTender: false,
  ...values,
});
const north = { lastFrost: '04-20', firstFrost: '10-25', isFrostFree: false };
const tomato = crop('indoors L-8 L-6; plant L+1 L+3', { isTender: true });
const garlic = crop('outside F-2 F+6 winter', { daysToHarvest: 120, harvestWeeks: 3 });

const offset = fc.record({ frost: fc.constantFrom(...FROSTS), weeks: fc.integer({ min: -52, max: 52 }) });
const timings = fc.array(
  fc
    .record({ step: fc.constantFrom(...TIMED_STEPS), from: offset, to: offset, overwinters: fc.boolean() })
    .filter((timing) => !endsBeforeItBegins(timing)),
  { maxLength: 4 },
);
const frost = fc.integer({ min: 0, max: 365 }).map((days) => addDays('2000-01-01', days).slice(5));
const climate = fc.record({ lastFrost: frost, firstFrost: frost, isFrostFree: fc.constant(false) });
const SEEDED = { seed: 18, numRuns: 200 };

test('timings come back from their notation', () => {
  fc.assert(
    fc.property(timings, (given) => void expect(readTimings(writeTimings(given))).toEqual(given)),
    SEEDED,
  );
  expect(readTimings('constructor L+1 L+2')).toBeUndefined();
});

test('a window ends after it begins, and is open on its first and last day', () => {
  fc.assert(
    fc.property(timings, climate, fc.boolean(), (given, where, isTender) => {
      const values = { ...tomato, timings: given, isTender };
      for (const window of windowsBeginningIn(values, where, 2030)) {
        expect(window.from <= window.to && window.from.startsWith('2030')).toBe(true);
        for (const day of [window.from, window.to]) {
          expect(windowsOpenBetween(values, where, day, day)).toContainEqual(window);
        }
      }
    }),
    { ...SEEDED, numRuns: 60 },
  );
});

test('the steps after any sowing come in order', () => {
  fc.assert(
    fc.property(timings, climate, fc.nat(365), (given, where, days) => {
      const sown = addDays('2030-01-01', days);
      const steps = stepsAfterSowing({ ...tomato, timings: given }, where, 'SOW_INDOORS', sown);
      const order = [sown, steps.plantOutOn, steps.harvestFrom, steps.harvestTo];
      expect(order.toSorted()).toEqual(order);
    }),
    SEEDED,
  );
});

test('frost ends a tender harvest, and a season that is too short has none', () => {
  const harvests = (firstFrost: string) =>
    windowsBeginningIn(tomato, { ...north, firstFrost }, 2030).filter(({ step }) => step === 'HARVEST');
  expect(harvests('09-01')).toEqual([{ step: 'HARVEST', from: '2030-07-06', to: '2030-09-01' }]);
  expect(harvests('06-15')).toEqual([]);
});

test('an autumn sowing crops in the next summer, whenever in its window it is sown', () => {
  expect(windowsBeginningIn(garlic, north, 2030)).toEqual([
    { step: 'HARVEST', from: '2030-07-07', to: '2030-07-28' },
    { step: 'SOW_OUTSIDE', from: '2030-10-11', to: '2030-12-06' },
  ]);
  for (const day of ['2030-10-11', '2031-01-05'])
    expect(stepsAfterSowing(garlic, north, 'SOW_OUTSIDE', day).harvestFrom).toBe('2031-07-07');
});

test('with no frost a crop can be sown all year, and with frosts unknown its steps still follow a sowing', () => {
  const unknown = { lastFrost: null, firstFrost: null, isFrostFree: false };
  expect(windowsBeginningIn(tomato, unknown, 2030)).toEqual([]);
  expect(windowsOpenBetween(tomato, { ...unknown, isFrostFree: true }, '2030-12-30', '2031-01-05')).toHaveLength(3);
  expect(stepsAfterSowing(tomato, unknown, 'SOW_INDOORS', '2030-01-01')).toEqual({
    plantOutOn: '2030-03-05',
    harvestFrom: '2030-05-14',
    harvestTo: '2030-07-23',
  });
});
