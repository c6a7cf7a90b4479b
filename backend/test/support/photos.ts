import sharp from 'sharp';
import type { Client } from './client';

export const plainImage = (width = 60, height = 40, background = 'green') =>
  sharp({ create: { width, height, channels: 3, background }, limitInputPixels: false });

/** Sends a small JPEG unless given other bytes. Gives the REST answer, whatever it is. */
export async function uploadPhoto(
  client: Client,
  plantId: string,
  bytes?: Uint8Array,
  fields: Record<string, string> = {},
) {
  const form = new FormData();
  form.set('file', new Blob([new Uint8Array(bytes ?? (await plainImage().jpeg().toBuffer()))]), 'photo.jpg');
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return client.call('POST', `/plants/${plantId}/photos`, form);
}
