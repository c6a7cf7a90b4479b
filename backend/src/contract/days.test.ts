import fc from 'fast-check';
import { addDays, dayIn, daysBetween, readDay } from './days';

const SEEDED = { seed: 20240323 };
const days = fc.integer({ min: -40_000, max: 40_000 }).map((count) => addDays('2000-01-01', count));

test('takes the day of a datetime as written, whatever its offset', () => {
  const times = fc.constantFrom('', 'T00:00:00.000Z', 'T23:59:59-11:00', 'T00:30+14:00');
  fc.assert(
    fc.property(days, times, (day, time) => readDay(day + time) === day),
    SEEDED,
  );
});

test.each(['2023-02-29', '2024-02-30', '2024-13-01', '0000-01-01', '23/03/2024', '2024-03-23T25:00', ''])(
  'refuses %j',
  (text) => {
    expect(readDay(text)).toBeUndefined();
  },
);

test('adding days and counting them agree', () => {
  fc.assert(
    fc.property(
      days,
      fc.integer({ min: -999, max: 999 }),
      (day, count) => daysBetween(day, addDays(day, count)) === count,
    ),
    SEEDED,
  );
});

test('one instant is three different days', () => {
  const zones = ['Pacific/Pago_Pago', 'UTC', 'Pacific/Kiritimati'];
  expect(zones.map((zone) => dayIn(zone, new Date('2024-03-01T10:30:00Z')))).toEqual([
    '2024-02-29',
    '2024-03-01',
    '2024-03-02',
  ]);
});
