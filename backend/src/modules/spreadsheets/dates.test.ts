import fc from 'fast-check';
import { cases } from '../../../test/support/generated';
import { addDays, readDay } from '../../contract/days';
import { readTypedDay } from '../../contract/typed-days';
import { orderOf } from './dates';

const day = fc.integer({ min: 0, max: 33_000 }).map((count) => addDays(new Date().toISOString().slice(0, 10), -count));
const order = fc.constantFrom('dmy', 'mdy' as const);

test('reads a day back as each language writes it', () => {
  const formats = ['en-GB', 'en-US', 'de', 'fr', 'es', 'pt', 'nl', 'it', 'sv', 'pl'].flatMap((locale) =>
    (['short', 'medium', 'long'] as const).map(
      (dateStyle) => [locale, new Intl.DateTimeFormat(locale, { dateStyle, timeZone: 'UTC' })] as const,
    ),
  );
  fc.assert(
    fc.property(day, (expected) => {
      for (const [locale, format] of formats) {
        const typed = format.format(new Date(expected));
        expect([typed, readTypedDay(typed, locale === 'en-US' ? 'mdy' : 'dmy')]).toEqual([typed, expected]);
      }
    }),
    cases(40),
  );
});

test('gives a real day or nothing, whatever is typed', () => {
  const piece = fc.oneof(
    fc.constantFrom(...'/-., T:?', 'Feb', 'may', 'Sat', 'of', '00', '0000', '29', '31', '2023', '12:30'),
    fc.nat(100_000).map(String),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 7 }), fc.option(order, { nil: undefined }), (pieces, given) => {
      const read = readTypedDay(pieces.join(''), given);
      return read === undefined || readDay(read) === read;
    }),
    cases(1000),
  );
});

test("a column's order is found or asked for, and never mistaken", () =>
  fc.assert(
    fc.asyncProperty(fc.array(day, { minLength: 1, maxLength: 4 }), order, async (days, written) => {
      const cells = days.map((each) => each.replace(/(.*)-(.*)-(.*)/, written === 'dmy' ? '$3/$2/$1' : '$2/$3/$1'));
      const found = await orderOf(cells);
      if (found !== 'ask') expect(cells.map((cell) => readTypedDay(cell, found))).toEqual(days);
    }),
    cases(100),
  ));

test('a long cell is no date, and is not searched for one', () => {
  expect(readTypedDay(`1 May 2024${','.repeat(2_000_000)}`, 'dmy')).toBeUndefined();
});
