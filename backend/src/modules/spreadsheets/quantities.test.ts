import fc from 'fast-check';
import { cases } from '../../../test/support/generated';
import { guessDecimalMark, readQuantity } from './quantities';

test('reads a count back as each country writes it', () => {
  const locale = fc.constantFrom('en', 'de', 'de-CH', 'fr', 'it', 'sv', 'pl', 'nl');
  fc.assert(
    fc.property(fc.nat(1_000_000), locale, (count, where) => {
      const text = count.toLocaleString(where);
      expect([text, readQuantity(text, guessDecimalMark([text], []))]).toEqual([text, count]);
    }),
    cases(300),
  );
});

test.each(['1.5', '1,5', '12.50', '0.500', '-3', '1.000.001'])('%s is no count, whatever the mark', (text) => {
  expect([readQuantity(text, 'point'), readQuantity(text, 'comma')]).toEqual([undefined, undefined]);
});
