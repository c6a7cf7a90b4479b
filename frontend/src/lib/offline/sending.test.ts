import { createStore, set } from 'idb-keyval';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';

const tokenOf = (userId: string) => `header.${btoa(JSON.stringify({ sub: userId }))}.signature`;
const watering = (plantId: string) => ({
  kind: 'care' as const,
  input: { plantIds: [plantId], kind: 'WATER' as const },
});

/** The app's modules as a newly opened page has them. What the browser stores stays. */
async function openPage(userId = 'ada') {
  vi.resetModules();
  localStorage.setItem((await import('../storage')).TOKEN_KEY, tokenOf(userId));
  const page = {
    ...(await import('./outbox')),
    ...(await import('./sending')),
    ...(await import('../signal')),
    ...(await import('../errors')),
  };
  await page.loadOutbox();
  return { ...page, labels: () => page.outbox.get().map(({ label }) => label) };
}

beforeEach(() => void vi.stubGlobal('indexedDB', new IDBFactory()));
afterEach(() => void vi.useRealTimers());

test('work that was kept with no signal is sent by the next page, in order and once', async () => {
  const first = await openPage();
  first.reportSignal('none');
  await first.keepUnsent({ ...first.keep(watering('fig'), 'Watered Fig'), keptAt: 1 });
  await first.keepUnsent({ ...first.keep(watering('mint'), 'Watered Mint'), keptAt: 2 });

  const next = await openPage();
  const deliver = vi.fn().mockResolvedValue([]);
  next.sendBy('care', { deliver });
  next.sendWaiting();
  next.sendWaiting();
  await vi.waitFor(() => expect(next.labels()).toEqual([]));
  expect(deliver.mock.calls.map(([{ label }]) => label)).toEqual(['Watered Fig', 'Watered Mint']);
  await vi.waitFor(async () => expect((await openPage()).labels()).toEqual([]));
});

test("another gardener's work is neither shown nor sent", async () => {
  const ada = await openPage('ada');
  await ada.keepUnsent(ada.keep(watering('fig'), 'Watered Fig'));

  const ben = await openPage('ben');
  const deliver = vi.fn();
  ben.sendBy('care', { deliver });
  ben.sendWaiting();
  expect(ben.labels()).toEqual([]);
  expect(deliver).not.toHaveBeenCalled();
  expect((await openPage('ada')).labels()).toEqual(['Watered Fig']);
});

test('a lost reply is tried again after a rest, under the same key', async () => {
  const page = await openPage();
  vi.useFakeTimers({ toFake: ['Date'] });
  const deliver = vi.fn().mockRejectedValueOnce(new page.ConnectionError()).mockResolvedValue([]);
  page.sendBy('care', { deliver });
  const unsent = page.keep(watering('fig'), 'Watered Fig');
  expect(await page.seeOff(unsent)).toBe(false);
  page.sendWaiting();
  expect(deliver).toHaveBeenCalledTimes(1);

  vi.setSystemTime(Date.now() + 5000);
  await vi.waitFor(() => {
    page.sendWaiting();
    expect(page.labels()).toEqual([]);
  });
  expect(deliver.mock.calls.map(([{ clientKey }]) => clientKey)).toEqual([unsent.clientKey, unsent.clientKey]);
});

test('refused work stays with its reason, holds up nothing, and is sent again only when asked', async () => {
  const page = await openPage();
  const deliver = vi.fn().mockRejectedValueOnce(new page.Refusal('No such plant')).mockResolvedValue([]);
  page.sendBy('care', { deliver });
  page.keep(watering('fig'), 'Watered Fig');
  page.keep(watering('mint'), 'Watered Mint');
  await vi.waitFor(() => expect(page.outbox.get()).toMatchObject([{ label: 'Watered Fig', refusal: 'No such plant' }]));
  page.sendWaiting();
  expect(deliver).toHaveBeenCalledTimes(2);

  page.sendAgain(page.outbox.get()[0]);
  await vi.waitFor(() => expect(page.labels()).toEqual([]));
});

test('a photo that hangs holds up no watering', async () => {
  const page = await openPage();
  page.sendBy('photo', { deliver: () => new Promise(() => undefined) });
  page.sendBy('care', { deliver: () => Promise.resolve([]) });
  page.keep({ kind: 'photo', plantId: 'fig', file: new File([], 'fig.jpg') }, 'Photo of Fig');
  page.keep(watering('fig'), 'Watered Fig');
  await vi.waitFor(() => expect(page.labels()).toEqual(['Photo of Fig']));
});

test('the outbox of release 0.1 opens', async () => {
  const kept = { clientKey: 'k1', userId: 'ada', keptAt: 1, label: 'Watered Fig', work: watering('fig') };
  await set('k1', kept, createStore('sprigbook-outbox', 'unsent'));
  expect((await openPage()).outbox.get()).toEqual([kept]);
});
