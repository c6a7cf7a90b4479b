import fc from 'fast-check';
import { checks } from './checks';
import { crossFormula } from './crosses';

test('a parent that is a cross is put in brackets', () => {
  expect(crossFormula('Alba × Rubra', 'Lutea')).toBe('(Alba × Rubra) × Lutea');
  expect(crossFormula('Ilex', 'Alba x Rubra')).toBe('Ilex × (Alba x Rubra)');
});

test('any formula is a valid name that begins both parents', () => {
  const name = fc.string({ unit: fc.constantFrom('a', 'é', '🌱'), minLength: 1, maxLength: 255, size: 'max' });
  fc.assert(
    fc.property(name, name, (seed, pollen) => {
      const formula = crossFormula(seed, pollen);
      const [first = '', second = ''] = formula.split(' × ');
      expect(checks.displayName(formula)).toBeUndefined();
      expect([first && seed.startsWith(first), second && pollen.startsWith(second)]).toEqual([true, true]);
    }),
    { seed: 1 },
  );
});
