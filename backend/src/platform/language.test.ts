import fc from 'fast-check';
import { msg } from '../contract/message';
import { english } from './language';

test('plurals and messages within messages are filled in', () => {
  const plants = (count: number) => msg('{count, plural, one {# plant} other {# plants}}', { count });
  expect(english(plants(1))).toBe('1 plant');
  expect(english(msg('Added {plants}', { plants: plants(1200) }))).toBe('Added 1,200 plants');
});

test('what a gardener typed comes out as it went in', () => {
  const typed = fc.string({ unit: fc.constantFrom('\\', 'x41', 'u0041', '{name}', '#', "'", '$&', ' ') });
  fc.assert(
    fc.property(typed, (name) => english(msg('In {place}', { place: msg('“{name}”', { name }) })) === `In “${name}”`),
    { seed: 1 },
  );
});
