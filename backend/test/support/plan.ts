import type { Client } from './client';

export const PLANNED = `id name quantity sowOn plantOutOn harvestFrom harvestTo location { name }
  steps { step plannedOn dueOn doneOn isOpen } outcome { plantIds grams }`;

export async function planSowings(client: Client, ...sowings: object[]) {
  const planning = `mutation ($input: PlanSowingsInput!) { planSowings(input: $input) { ${PLANNED} } }`;
  return (await client.graphql(planning, { input: { sowings } })).planSowings;
}

export async function doStep(client: Client, { id }: { id: string }, step: string, more: object = {}) {
  const doing = `mutation ($id: ID!, $input: DoPlanStepInput!) { doPlanStep(id: $id, input: $input) { ${PLANNED} } }`;
  return (await client.graphql(doing, { id, input: { step, ...more } })).doPlanStep;
}

export const setFrosts = (client: Client, last: string, first: string) =>
  client.graphql(`mutation { updateCollection(input: { lastFrost: "${last}", firstFrost: "${first}" }) { id } }`);
