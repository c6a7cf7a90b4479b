import fc from 'fast-check';
import { isStorable, lengthOf } from '../../contract/text';
import { piecesOf, shortened } from './long-text';

const texts = fc.string({ unit: fc.constantFrom('a', ' ', '\n', '🌱'), maxLength: 60, size: 'max' });
const limits = fc.integer({ min: 2, max: 20 });

test('the pieces of a text each fit, and join up to it again', () => {
  const holds = fc.property(texts, limits, (text, most) => {
    const pieces = piecesOf(text, most);
    expect(pieces.join('')).toBe(text);
    expect(pieces.every(isStorable)).toBe(true);
    expect(Math.max(...pieces.map(lengthOf))).toBeLessThanOrEqual(most);
  });
  fc.assert(holds, { seed: 1 });
});

test('only a text that does not fit is shortened, and then it just fits', () => {
  const holds = fc.property(texts, limits, (text, most) => {
    expect(shortened(text, most)).toBe(lengthOf(text) <= most ? text : `${[...text].slice(0, most - 1).join('')}…`);
  });
  fc.assert(holds, { seed: 1 });
});
