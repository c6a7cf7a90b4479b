import type { Page } from '@playwright/test';
import { type Account, addPlant } from './accounts.mjs';

export async function addPots(gardener: Account, names: string[]) {
  for (const displayName of names) await addPlant(gardener, { displayName });
  const { plants } = await gardener.graphql('{ plants(sort: { by: NUMBER }) { items { id qrCodeId publicUrl } } }');
  return plants.items;
}

export const entries = async (account: Account) =>
  (await account.graphql('{ journal(kinds: [WATER, NOTE]) { total } }')).journal.total;
export const bar = (page: Page) => page.getByRole('complementary', { name: 'Connection' });

export const isSnapshotKept = (page: Page) =>
  page.evaluate(async () => {
    const resultOf = <Result>(request: IDBRequest<Result>) =>
      new Promise<Result>((resolve) => (request.onsuccess = () => resolve(request.result)));
    if (!(await indexedDB.databases()).some(({ name }) => name === 'sprigbook-answers')) return false;
    const database = await resultOf(indexedDB.open('sprigbook-answers'));
    const keys = await resultOf(database.transaction('answers').objectStore('answers').getAllKeys());
    return keys.some((key) => typeof key === 'string' && key.includes(' snapshot'));
  });
