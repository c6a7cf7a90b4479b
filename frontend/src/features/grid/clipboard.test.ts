import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readBlock, writeBlock } from './clipboard';

test("a spreadsheet's block is read with its empty, quoted and broken cells", () => {
  expect(readBlock('a\t\r\n"two\nlines"\t4" pot\r\n\t"Red" form\r\n')).toEqual([
    ['a', ''],
    ['two\nlines', '4" pot'],
    ['', '"Red" form'],
  ]);
});

test('what is copied pastes as it was', () => {
  const cell = fc.string({ unit: fc.constantFrom('a', ' ', '"', '\t', '\n'), maxLength: 5 });
  const block = fc.array(fc.array(cell, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(block, (rows) => void expect(readBlock(writeBlock(rows))).toEqual(rows)),
    { seed: 1, numRuns: 500 },
  );
});
