import fc from 'fast-check';
import { keptOf } from './retention';

const nameOn = (day: number): string => `${new Date(Date.UTC(2040, 0, day)).toISOString().slice(0, 10)}T030000Z-a`;
const daysOf = (names: Iterable<string>): string[] => [...names].map((name) => name.slice(5, 10)).sort();

test('keeps the latest days, and the first of the latest weeks and months', () => {
  const names = Array.from({ length: 100 }, (_, day) => nameOn(day + 1));
  // 9 April 2040 is a Monday.
  expect(daysOf(keptOf(names, { daily: 2, weekly: 3, monthly: 3 }))).toEqual([
    ...['02-01', '03-01', '03-26', '04-01', '04-02', '04-08', '04-09'],
  ]);
});

test('pruning after each backup keeps what pruning once would, and always the latest', () => {
  const count = (min: number): fc.Arbitrary<number> => fc.integer({ min, max: 5 });
  const days = fc.uniqueArray(fc.integer({ min: 1, max: 200 }), { minLength: 1, maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(days, fc.record({ daily: count(1), weekly: count(0), monthly: count(0) }), (given, keep) => {
      const names = given.map(nameOn).sort();
      const kept = names.reduce<string[]>((earlier, name) => [...keptOf([...earlier, name], keep)].sort(), []);
      expect(kept).toEqual([...keptOf(names, keep)].sort());
      expect(kept).toContain(names.at(-1));
    }),
    { seed: 16 },
  );
});
