import { addDays, dayIn } from '../../src/contract/days';
import { Client } from './client';

export const CREATE_LINK = `mutation ($input: CreateSitterLinkInput!, $collectionId: ID) {
  createSitterLink(input: $input, collectionId: $collectionId) { id url }
}`;

/** Makes a link, and gives a stranger who holds it. */
export async function newSitter(maker: Client, fields: object = {}, collectionId?: string) {
  const input = { name: 'Sam', endsOn: addDays(dayIn('UTC', new Date()), 7), ...fields };
  const { id, url } = (await maker.graphql(CREATE_LINK, { input, collectionId })).createSitterLink;
  const path = new URL(url).pathname;
  const client = new Client(maker.origin);
  const get = (rest = '') => client.fetch(path + rest);
  const page = async (rest = '') => (await get(rest)).text();
  return {
    id: id as string,
    get,
    page,
    post: (form: Record<string, string> | string) =>
      client.fetch(path, { method: 'POST', body: new URLSearchParams(form) }),
    /** What the page's Done or Undo buttons for single tasks would send. */
    buttons: async (name: 'done' | 'undo') =>
      [...(await page()).matchAll(new RegExp(`id="task-[^"]+"\\s+name="${name}"\\s+value="([^"]+)"`, 'g'))].map(
        (match) => match[1]!,
      ),
  };
}
