import fc from 'fast-check';
import { readLabel } from './codes';

const ID = '0123456789ABCDEF';

test('finds the id under any host', () => {
  const labels = fc.tuple(fc.webUrl(), fc.constantFrom('plant', 'source'), fc.constantFrom('', '/', '?preview'));
  const found = fc.property(labels, ([host, kind, tail]) => {
    expect(readLabel(`${host}/${kind}/${ID.toLowerCase()}${tail}`)).toEqual({ kind, id: ID });
  });
  fc.assert(found, { seed: 16 });
});

test('takes an id alone as a plant', () => {
  expect(readLabel(` ${ID} `)).toEqual({ kind: 'plant', id: ID });
});

test.each([
  'https://example.org/',
  'javascript:alert(1)',
  `https://example.org/plant/${ID}/../../admin`,
  `/plant/${ID}0`,
  '12',
  '',
])('%j is no label', (text) => expect(readLabel(text)).toBeUndefined());
