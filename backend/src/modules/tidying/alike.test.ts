import { groupAlike } from './alike';

const groups = (...names: string[]) =>
  groupAlike(names.map((name) => ({ name }))).map((group) => group.map(({ name }) => name));

test.each([
  [['Unknown', 'Unkown', '?', 'n/a']],
  [['Green house', 'greenhouse', 'Greenhuose']],
  [["Hill's Nursery", 'Hills nursery']],
])('%j are one thing', (names) => expect(groups('Shed', ...names)).toEqual([names]));

test('numbers, letters and opposites tell places apart', () => {
  expect(groups('Bed 1', 'Bed 2', 'Bed 1 1', 'Bed 11', 'Tray A', 'Tray B', 'Eastern', 'Western', '🌵', '🌹')).toEqual(
    [],
  );
});
