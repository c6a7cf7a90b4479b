import sharp from 'sharp';
import type { Client } from './client';

export const plainImage = (width = 60, height = 40, background = 'green') =>
  sharp({ create: { width, height, channels: 3, background }, limitInputPixels: false });

function formOf(bytes: Uint8Array, fields: Record<string, string>) {
  const form = new FormData();
  form.set('file', new Blob([new Uint8Array(bytes)]), 'photo.jpg');
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return form;
}

/** Sends a small JPEG unless given other bytes. Gives the REST answer, whatever it is. */
export async function uploadPhoto(
  client: Client,
  plantId: string,
  bytes?: Uint8Array,
  fields: Record<string, string> = {},
) {
  return client.call(
    'POST',
    `/plants/${plantId}/photos`,
    formOf(bytes ?? (await plainImage().jpeg().toBuffer()), fields),
  );
}

let shots = 0;

/** A picture unlike any before it, taken at a moment such as `2024:05:06 09:30:00`, or by a clock that was never set. */
export const newShot = (moment = '0000:00:00 00:00:00', fraction = '0') =>
  plainImage(100 + shots++)
    .withExif({ IFD2: { DateTimeOriginal: moment, SubSecTimeOriginal: fraction } })
    .jpeg()
    .toBuffer();

export async function uploadToInbox(
  client: Client,
  bytes?: Uint8Array,
  fields: Record<string, string> = {},
  query = '',
) {
  return client.call('POST', `/photo-inbox${query}`, formOf(bytes ?? (await newShot()), fields));
}

export async function uploadLocationPhoto(client: Client, fields: Record<string, string> = {}, bytes?: Uint8Array) {
  return client.call('POST', '/location-photos', formOf(bytes ?? (await newShot()), fields));
}

export const PDF = Buffer.from('%PDF-1.4\n%%EOF\n');

export const attach = (client: Client, plantId: string, name = 'Receipt', bytes: Uint8Array = PDF) =>
  client.call('POST', `/plants/${plantId}/attachments`, formOf(bytes, { name }));
