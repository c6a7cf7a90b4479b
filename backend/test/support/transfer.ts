import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { type ZipItem, zipOf } from '../../src/platform/zip';
import type { Client } from './client';

export const importFile = (client: Client, file: string | Buffer, query = '') =>
  client.rest('POST', `/imports?${query}`, Buffer.from(file));

export const exportFile = async (client: Client, name: string) =>
  Buffer.from(await (await client.fetch(`/api/exports/${name}`)).arrayBuffer());

const FIELDS = `number displayName plantedDate quantity status notes publicNote isPublic tags extraFields { name value }
  source { name type website } location { path } parent { number }`;

export async function plantsOf(client: Client, more = '') {
  return (await client.graphql(`{ plants(sort: { by: NUMBER }, limit: 20) { items { ${FIELDS} ${more} } } }`)).plants
    .items;
}

export function zipped(parts: Record<string, ZipItem['content']>) {
  const items = Object.entries(parts).map(([name, content]) => ({ name, content, compress: true }));
  return buffer(zipOf(Readable.from(items)));
}
