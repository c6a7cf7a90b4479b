import fc from 'fast-check';
import { cases } from '../../../test/support/generated';
import { isMangled } from './mangling';

test.each([
  ['007', '7'],
  ['2024.010', '2024.01'],
  ['2024.010', '2024,01'],
  ['+4420', '4420'],
  ['1234567890123456', '1.23457E+15'],
  ['3-12', '12-Mar'],
  ['3-12', '03/12/2026'],
  ['3/12', '2026-03-12'],
  ['3-12', '46093'],
  ['3-45', 'March 1945'],
  ['2024-03-12', '12/03/2024'],
  ['true', 'TRUE'],
  ['Café', 'CafÃ©'],
])('%s as %s is mangled', (before, after) => expect(isMangled(before, after)).toBe(true));

test.each([
  ['007', '008'],
  ['3-12', '3-13'],
  ['3-12', '4-Mar'],
  ['2024-03-12', '2024-03-13'],
  ['2024-03-12', '2024-12-03'],
  ['Bed 3', 'May 3'],
  ['Bed 3', '46093'],
  ['007', ''],
  ['Café', 'Cafe'],
])('%s to %s is an edit', (before, after) => expect(isMangled(before, after)).toBe(false));

test('a change from one whole number to another is always an edit', () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(), (before, after) => before === after || !isMangled(String(before), String(after))),
    cases(200),
  );
});
