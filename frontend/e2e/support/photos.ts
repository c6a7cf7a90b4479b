import { toBuffer } from 'qrcode';
import sharp from 'sharp';

export async function photoFile(day: string) {
  const buffer = await sharp({ create: { width: 300, height: 400, channels: 3, background: 'green' } })
    .withExif({ IFD2: { DateTimeOriginal: `${day} 12:00:00` } })
    .jpeg()
    .toBuffer();
  return { name: 'leaf.jpg', mimeType: 'image/jpeg', buffer };
}

/** A shot at some minute of one morning, which shows a QR code if given its text. */
export async function shotFile(minute: number, code?: string) {
  const input = await toBuffer(code ?? 'none', { width: 500 });
  const buffer = await sharp({ create: { width: 1600 + minute, height: 1200, channels: 3, background: 'green' } })
    .composite(code ? [{ input }] : [])
    .withExif({ IFD2: { DateTimeOriginal: `2024:05:06 09:${10 + minute}:00` } })
    .jpeg()
    .toBuffer();
  // The names run against the clock, so that only the camera's time gives the right order.
  return { name: `IMG_${99 - minute}.jpg`, mimeType: 'image/jpeg', buffer };
}

export async function addPhoto(url: string, token: string, plantId: string, day: string): Promise<void> {
  const { name, buffer } = await photoFile(day.replaceAll('-', ':'));
  const body = new FormData();
  body.set('file', new File([new Uint8Array(buffer)], name));
  const headers = { authorization: `Bearer ${token}` };
  const answer = await fetch(`${url}/api/plants/${plantId}/photos`, { method: 'POST', headers, body });
  if (!answer.ok) throw new Error(await answer.text());
}
