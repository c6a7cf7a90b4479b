import type { Client } from './client';

export const mutate = async (client: Client, call: string, fields = '{ id }') =>
  (await client.graphql(`mutation { made: ${call} ${fields} }`)).made;

const DELETIONS = {
  plants: (id: string) => `deletePlant(id: "${id}")`,
  sources: (id: string) => `deleteSource(id: "${id}")`,
  locations: (id: string) => `deleteLocation(id: "${id}")`,
  photos: (id: string) => `deletePhoto(id: "${id}")`,
  journal: (id: string) => `deleteJournalEntries(ids: ["${id}"])`,
  schedules: (id: string) => `deleteTasks(ids: ["${id}"])`,
  problems: (id: string) => `deleteProblem(id: "${id}")`,
  crosses: (id: string) => `deleteCross(id: "${id}")`,
  chores: (id: string) => `deleteChore(id: "${id}")`,
  'location-notes': (id: string) => `deleteLocationNote(id: "${id}")`,
  'stock-takes': (id: string) => `deleteStockTake(id: "${id}")`,
  wishes: (id: string) => `deleteWish(id: "${id}")`,
  'planned-sowings': (id: string) => `deletePlannedSowings(ids: ["${id}"])`,
  sowings: (id: string) => `deleteSowing(id: "${id}")`,
};
/** By the name of its part of the archive. */
export type Deletable = keyof typeof DELETIONS;
export const DELETABLE = Object.keys(DELETIONS) as Deletable[];

export const remove = (client: Client, part: Deletable, { id }: { id: string }) =>
  mutate(client, DELETIONS[part](id), '');

/** Gives the messages. */
export async function restore(client: Client, ...records: Array<{ id: string }>): Promise<string[]> {
  const ids = JSON.stringify(records.map(({ id }) => id));
  const items: Array<{ notices: Array<{ message: string }> }> = await mutate(
    client,
    `restoreFromBin(ids: ${ids})`,
    '{ notices { message } }',
  );
  return items.flatMap(({ notices }) => notices.map(({ message }) => message));
}

export const binOf = async (client: Client) =>
  (await client.graphql('{ bin { items { id kind name deletedByName } } }')).bin.items;

export const addLocation = (client: Client, name: string, parent?: { id: string }) =>
  mutate(client, `createLocation(input: { name: "${name}", parentId: ${JSON.stringify(parent?.id ?? null)} })`);

export const change = (client: Client, { id }: { id: string }, input: object) =>
  client.graphql('mutation ($id: ID!, $input: UpdatePlantInput!) { updatePlant(id: $id, input: $input) { id } }', {
    id,
    input,
  });

export const read = async (client: Client, { id }: { id: string }, fields: string) =>
  (await client.graphql(`{ plant(id: "${id}") { ${fields} } }`)).plant;
