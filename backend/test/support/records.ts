import type { Client } from './client';

export const OPEN_PROBLEM = 'mutation ($input: OpenProblemInput!) { openProblem(input: $input) { id } }';

export async function openProblem(client: Client, plants: Array<{ id: string }>, fields: object = {}) {
  const input = { plantIds: plants.map(({ id }) => id), kind: 'PEST', name: 'Mites', ...fields };
  return (await client.graphql(OPEN_PROBLEM, { input })).openProblem;
}

export async function addCross(client: Client, fields: object = {}) {
  const adding = 'mutation ($input: CreateCrossInput!) { createCross(input: $input) { id formula } }';
  return (await client.graphql(adding, { input: { seedParentName: 'Alba', pollenParentName: 'Rubra', ...fields } }))
    .createCross;
}

export async function addWish(client: Client, fields: object = {}) {
  const adding = 'mutation ($input: CreateWishInput!) { createWish(input: $input) { id } }';
  return (await client.graphql(adding, { input: { name: 'Quince', ...fields } })).createWish;
}

export async function revertLast(client: Client) {
  const { activity } = await client.graphql('{ activity(limit: 1) { items { id } } }');
  const reverting = `mutation { revertAction(id: "${activity.items[0].id}") { leftAloneCount } }`;
  return (await client.graphql(reverting)).revertAction;
}
