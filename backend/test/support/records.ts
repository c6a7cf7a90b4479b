import type { Client } from './client';

export const OPEN_PROBLEM = 'mutation ($input: OpenProblemInput!) { openProblem(input: $input) { id } }';

export async function openProblem(client: Client, plants: Array<{ id: string }>, fields: object = {}) {
  const input = { plantIds: plants.map(({ id }) => id), kind: 'PEST', name: 'Mites', ...fields };
  return (await client.graphql(OPEN_PROBLEM, { input })).openProblem;
}
