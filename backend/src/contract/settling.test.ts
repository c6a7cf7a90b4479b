import { dueAfterCare, type Task } from './settling';

const TODAY = '2025-06-03';
const task = (fields: Partial<Task>): Task => ({
  id: 'this',
  kind: 'WATER',
  repeat: 'ONCE',
  firstDueOn: fields.dueOn ?? TODAY,
  dueOn: TODAY,
  everyDays: null,
  seasonMonths: [],
  seasonEveryDays: null,
  ...fields,
});
const weekly = task({ repeat: 'INTERVAL', everyDays: 7 });

test.each([
  ['an interval counts from the care', weekly, {}, '2025-06-10'],
  ['old care brings nothing forward', weekly, { date: '2025-05-01' }, TODAY],
  ['another kind is passed over', weekly, { kind: 'FEED' }, TODAY],
  ['care for another task is passed over', weekly, { taskIds: ['other'] }, TODAY],
  ['a one-off is finished 14 days early', task({ dueOn: '2025-06-17' }), {}, null],
  ['but not 15', task({ dueOn: '2025-06-18' }), {}, '2025-06-18'],
  ['unless it is named', task({ dueOn: '2025-06-18' }), { taskIds: ['this'] }, null],
  ['a reminder waits for its own Done', task({ kind: 'NOTE' }), { kind: 'NOTE' }, TODAY],
] as const)('%s', (_, given, care, due) => {
  expect(dueAfterCare(given, { kind: 'WATER', date: TODAY, ...care }, TODAY)).toBe(due);
});
