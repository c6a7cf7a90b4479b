import type { Client } from './client';

type Plants = Array<{ id: string }>;

const idsOf = (records: Plants) => records.map((record) => record.id);

export const LOG_CARE = `mutation ($input: LogCareInput!) {
  logCare(input: $input) { id kind date note amount unit measured authorName }
}`;
export const SCHEDULE_CARE = 'mutation ($input: ScheduleCareInput!) { scheduleCare(input: $input) { id dueOn } }';

export async function logCare(client: Client, plants: Plants, fields: object = {}) {
  return (await client.graphql(LOG_CARE, { input: { plantIds: idsOf(plants), kind: 'WATER', ...fields } })).logCare;
}

export async function scheduleCare(client: Client, plants: Plants, fields: object = { everyDays: 7 }) {
  const input = { plantIds: idsOf(plants), kind: 'WATER', ...fields };
  return (await client.graphql(SCHEDULE_CARE, { input })).scheduleCare;
}

export function deleteEntries(client: Client, entries: Plants) {
  return client.graphql('mutation ($ids: [ID!]!) { deleteJournalEntries(ids: $ids) }', { ids: idsOf(entries) });
}

export async function addLocation(client: Client, name: string, parentId?: string): Promise<string> {
  const adding = 'mutation ($input: CreateLocationInput!) { createLocation(input: $input) { id } }';
  return (await client.graphql(adding, { input: { name, parentId } })).createLocation.id;
}
