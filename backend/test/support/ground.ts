import type { Client } from './client';

const creating =
  (type: string, fields: string, defaults: object) =>
  async (client: Client, input: object = {}) =>
    (
      await client.graphql(
        `mutation ($input: Create${type}Input!) { made: create${type}(input: $input) { ${fields} } }`,
        {
          input: { ...defaults, ...input },
        },
      )
    ).made;

export const addChore = creating('Chore', 'id dueOn', { title: 'Mulch' });
export const addLocationNote = creating('LocationNote', 'id', { note: 'Slugs about' });
export const addBed = creating('Location', 'id', { name: 'Bed 1', isBed: true, lengthCm: 200, widthCm: 100 });
export const addPastCrop = creating('PastCrop', 'id', { year: 2020, name: 'Kale' });
