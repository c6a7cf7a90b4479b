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

const storedKeys = (page: Page, where: [database: string, store: string]) =>
  page.evaluate(async ([databaseName, store]) => {
    const resultOf = <Result>(request: IDBRequest<Result>) =>
      new Promise<Result>((resolve) => (request.onsuccess = () => resolve(request.result)));
    if (!(await indexedDB.databases()).some(({ name }) => name === databaseName)) return [];
    const database = await resultOf(indexedDB.open(databaseName));
    return resultOf(database.transaction(store).objectStore(store).getAllKeys());
  }, where);

export const isSnapshotKept = async (page: Page) =>
  (await storedKeys(page, ['sprigbook-answers', 'answers'])).some(
    (key) => typeof key === 'string' && key.includes(' snapshot'),
  );

export const storedUnsent = async (page: Page) => (await storedKeys(page, ['sprigbook-outbox', 'unsent'])).length;
