import fc from 'fast-check';
import { type FieldFormat, fits, readAmount, spanIn } from './fields';
import { formatPartialDate, readPartialDate } from './partial-dates';

const SEEDED = { seed: 1753, numRuns: 300 };

test.each<[string, number, string?]>([
  ['9,50 €', 9.5, '€'],
  ['$1,200', 1200, '$'],
  ['EUR 1.234,56', 1234.56, 'EUR'],
  ['1 234,5', 1234.5],
  ["1'000.25 CHF", 1000.25, 'CHF'],
  ['12,- €', 12, '€'],
  ['-£3', -3, '£'],
  ['.5cm', 0.5, 'cm'],
  ['0,125', 0.125],
  ['85%', 85, '%'],
])('%s is %d', (text, amount, unit = undefined) => expect(readAmount(text)).toEqual({ amount, unit }));

test.each(['3-4', '1.2.3', 'about 5', '5 or 6', '2021-03-04', '12?', 'A12', ''])('%s is no amount', (text) =>
  expect(readAmount(text)).toBeUndefined(),
);

test('an amount is read back as any of these languages writes it', () => {
  const languages = fc.constantFrom<[string, 'point' | 'comma']>(
    ['en', 'point'],
    ['de', 'comma'],
    ['fr', 'comma'],
    ['de-CH', 'point'],
  );
  fc.assert(
    fc.property(fc.integer({ min: -1e9, max: 1e9 }), languages, (thousandths, [locale, mark]) => {
      expect(readAmount((thousandths / 1000).toLocaleString(locale), mark)?.amount).toBe(thousandths / 1000);
    }),
    SEEDED,
  );
});

test('an amount in another unit does not fit, so it is never added to the rest', () => {
  const price: FieldFormat = { kind: 'MONEY', unit: '€' };
  expect(['9 EUR', '9', '$9', 'gift'].map((text) => fits(price, text))).toEqual([true, true, false, false]);
  expect(['12cm', '5 in'].map((text) => fits({ kind: 'NUMBER', unit: 'cm' }, text))).toEqual([true, false]);
});

test.each([
  ['2019', '2019'],
  ['2025?', '2025?'],
  ['c. 1990', '1990?'],
  ['March 2021', '2021-03'],
  ['03/2021', '2021-03'],
  ['Mär. 2021 (?)', '2021-03?'],
  ['4 March 2021', '2021-03-04'],
  ['Spring 2019', undefined],
  ['13/2021', undefined],
  ['215', undefined],
  ['03/04/2021', undefined],
])('the date %s is %s', (text, date) => expect(readPartialDate(text)).toBe(date));

test('a partial date is read back as it is stored and as it is shown, and spans its whole days', () => {
  const days = fc.date({ min: new Date('1900-01-01'), max: new Date('2100-01-01'), noInvalidDate: true });
  fc.assert(
    fc.property(days, fc.constantFrom(4, 7, 10), fc.constantFrom('', '?'), (instant, length, doubt) => {
      const day = instant.toISOString().slice(0, 10);
      const date = day.slice(0, length) + doubt;
      expect(
        [date, formatPartialDate(date, 'en'), formatPartialDate(date, 'de')].map((text) =>
          readPartialDate(text, 'dmy'),
        ),
      ).toEqual([date, date, date]);
      const [[from, to], [exact]] = [spanIn({ kind: 'DATE' }, date)!, spanIn({ kind: 'DATE' }, day)!];
      expect(from <= exact && exact <= to).toBe(true);
    }),
    SEEDED,
  );
});
