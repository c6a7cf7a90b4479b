import { expect, test, vi } from 'vitest';
import { ConnectionError } from '../../lib/errors';
import { createCellEdits, type Edit } from './cellEdits';

/** One cell on a server that answers a moment later. */
function cell(value: string) {
  const server = { value, isDown: false };
  const edits = createCellEdits(async (given) => {
    await Promise.resolve();
    if (server.isDown) throw new ConnectionError('Network Error');
    return given.map(({ text, seen }) => {
      const [before, isConflict] = [server.value, seen !== server.value];
      if (!isConflict) server.value = text;
      const problem = isConflict ? { message: 'Changed', wording: { id: 'Changed' } } : null;
      return { plantName: 'Fig', before, beforeLinkId: null, value: server.value, isConflict, problem };
    });
  });
  const type = (text: string, seen?: Edit['seen']) =>
    edits.submit([{ plantId: 'fig', plantName: 'Fig', column: 'notes', text, seen }]);
  const drafts = () =>
    vi.waitUntil(() => !edits.isSending(), { interval: 1 }).then(() => [...edits.get().drafts.values()]);
  return { server, edits, type, drafts };
}

test('two quick edits of a cell and an Undo arrive in order, and Redo brings the second back', async () => {
  const { server, edits, type, drafts } = cell('a');
  type('b', 'a');
  type('c');
  edits.step('undo');
  expect([await drafts(), server.value]).toEqual([[], 'b']);
  edits.step('redo');
  expect([await drafts(), server.value]).toEqual([[], 'c']);
});

test("another member's value is replaced only after it has been shown", async () => {
  const { server, type, drafts } = cell('theirs');
  type('b', 'a');
  type('c');
  expect([await drafts(), server.value]).toMatchObject([[{ text: 'c', theirs: 'theirs' }], 'theirs']);
  type('c');
  expect([await drafts(), server.value]).toEqual([[], 'c']);
});

test('with no signal the latest text is kept, and can be sent again', async () => {
  const { server, type, drafts } = cell('a');
  server.isDown = true;
  type('b', 'a');
  type('c');
  expect(await drafts()).toMatchObject([{ text: 'c', problem: 'Network Error' }]);
  server.isDown = false;
  type('c');
  expect([await drafts(), server.value]).toEqual([[], 'c']);
});
