import fc from 'fast-check';
import { readInstant } from './instants';

test('reads an instant alike from a column and from JSON, in any zone and century', () => {
  const instants = fc.date({ min: new Date('1800-01-01'), max: new Date('2200-01-01'), noInvalidDate: true });
  const zones = fc.constantFrom([0, '+00', '+00:00'], [330, '+05:30', '+05:30'], [-480, '-08', '-08:00']);
  fc.assert(
    fc.property(instants, zones, (instant, [minutes, inColumn, inJson]) => {
      const local = new Date(instant.getTime() + minutes * 60_000).toISOString().replace(/\.?0*Z$/, '');
      expect(readInstant(local.replace('T', ' ') + inColumn)).toEqual(instant);
      expect(readInstant(local + inJson)).toEqual(instant);
    }),
    { seed: 1753 },
  );
});

test('reads the odd offsets of local mean time', () => {
  expect(readInstant('1880-01-01T00:53:28+00:53:28')).toEqual(new Date('1880-01-01T00:00:00Z'));
});
