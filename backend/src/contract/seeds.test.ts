import fc from 'fast-check';
import { freshnessOf, giveBack, readStock, stockOf, takeFrom } from './seeds';

test.each([
  ['40', '40'],
  ['ca. 1,200 seeds', '1200'],
  ['2,5 g', '2.5 g'],
  ['1 oz', '28.35 g'],
  ['Empty', '0'],
  ['Some', null],
  ['2.5', undefined],
  ['-3', undefined],
  ['3 packets', undefined],
  ['5000 kg', undefined],
])('reads the stock %s', (text, stock) => expect(readStock(text)).toBe(stock));

test('a stock reads back as itself, and giving back what was taken restores it', () => {
  const amount = fc.nat(1_000_000);
  fc.assert(
    fc.property(amount, amount, fc.boolean(), (held, sown, inGrams) => {
      const stock = stockOf(inGrams ? held / 100 : held, inGrams);
      const { left, taken } = takeFrom(stock, { seeds: sown, grams: sown / 1000 });
      expect([readStock(left, 'point'), readStock(left, 'comma')]).toEqual([left, left]);
      expect(giveBack(left, taken)).toBe(stock);
    }),
    { seed: 18 },
  );
});

test.each([
  [{}, 'UNKNOWN'],
  [{ packetYear: 2027 }, 'FRESH'],
  [{ packetYear: 2026 }, 'OLD'],
  [{ acquiredDate: '2026-05?' }, 'OLD'],
  [{ packetYear: 2001, sowBy: '2030' }, 'FRESH'],
  [{ sowBy: '2030-05' }, 'OLD'],
  [{ sowBy: '2001', test: { sownOn: '2030-01-01', rate: 0.5 } }, 'PASSED_TEST'],
  [{ sowBy: '2001', test: { sownOn: '2029-01-01', rate: 0.9 } }, 'OLD'],
  [{ packetYear: 2030, test: { sownOn: '2030-01-01', rate: 0.4 } }, 'FAILED_TEST'],
])('seed that keeps three years, with %j, is %s in June 2030', (known, freshness) => {
  const packet = { sowBy: null, packetYear: null, acquiredDate: null, test: null, seedLife: 3, ...known };
  expect(freshnessOf(packet, '2030-06-01')).toBe(freshness);
});
