import fc from 'fast-check';
import { readListAddress, writeCondition } from './list-address';

test('a condition comes back from the address whatever its value holds', () => {
  const text = fc.string({ unit: fc.constantFrom('a', '~', '&', '*', ',', '%', '+', 'é'), minLength: 1 });
  fc.assert(
    fc.property(text, (value) => {
      const conditions = [
        { column: 'field:1', test: 'IS', value },
        { column: 'name', test: 'BETWEEN', upTo: value },
      ] as const;
      const query = new URLSearchParams(conditions.map((each): [string, string] => ['where', writeCondition(each)]));
      expect(readListAddress(query.toString()).filter.conditions).toEqual(conditions);
    }),
    { seed: 1 },
  );
});

test('unknown columns and tests are ignored, and a condition waits for its value', () => {
  const read = readListAddress(
    'where=colour~is~red&where=name~like~a&where=genus~is~&columns=x,status*90,status*80,tags*y&group=x',
  );
  expect(read).toMatchObject({
    filter: { conditions: undefined },
    conditions: [{ column: 'genus', test: 'IS' }],
    columns: [{ key: 'status', width: 80 }, { key: 'tags' }],
    groupBy: undefined,
  });
});

test('the list means living plants until a status is asked about', () => {
  expect(readListAddress('').filter.statuses).toEqual(['SEED', 'GROWING', 'DORMANT']);
  expect(readListAddress('status=DEAD').filter.statuses).toEqual(['DEAD']);
  expect(readListAddress('where=status~is~DEAD').filter.statuses).toEqual([]);
});
