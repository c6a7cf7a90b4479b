import sharp from 'sharp';

export async function photoFile(day: string) {
  const buffer = await sharp({ create: { width: 300, height: 400, channels: 3, background: 'green' } })
    .withExif({ IFD2: { DateTimeOriginal: `${day} 12:00:00` } })
    .jpeg()
    .toBuffer();
  return { name: 'leaf.jpg', mimeType: 'image/jpeg', buffer };
}

export async function addPhoto(url: string, token: string, plantId: string, day: string): Promise<void> {
  const { name, buffer } = await photoFile(day.replaceAll('-', ':'));
  const body = new FormData();
  body.set('file', new File([new Uint8Array(buffer)], name));
  const headers = { authorization: `Bearer ${token}` };
  const answer = await fetch(`${url}/api/plants/${plantId}/photos`, { method: 'POST', headers, body });
  if (!answer.ok) throw new Error(await answer.text());
}
