import { writeFile } from 'node:fs/promises';
import PDFDocument from 'pdfkit';
import { toBuffer } from 'qrcode';
import { uploadAttachment } from '../modules/attachments/attachment.service';
import { loadPlantCodeId } from '../modules/codes/qr-code.service';
import { uploadToInbox } from '../modules/photos/inbox.service';
import type { Receive } from '../modules/photos/receive-upload';
import type { Plant } from '../modules/plants/plant.entity';
import type { AccountContext } from '../platform/context';
import { drawPortrait } from './demo-pictures';

const sending =
  (content: Parameters<typeof writeFile>[1], details: object = {}): Receive =>
  async (file) => {
    await writeFile(file, content);
    return details;
  };

const orchidAmong = (plants: readonly Plant[]): Plant | undefined =>
  plants.find(({ displayName }) => displayName.includes('orchid'));

/** A shot of the orchid's label, and two of the orchid. */
export async function addInboxPhotos(ctx: AccountContext, plants: readonly Plant[]): Promise<void> {
  const label = await loadPlantCodeId(ctx, orchidAmong(plants)?.id);
  if (!label) return;
  await uploadToInbox(ctx, sending(await toBuffer(label, { width: 600, margin: 8 }), { label }));
  for (const growth of [0.8, 0.9]) {
    const picture = await drawPortrait({ wall: '#f0e4ea', leaf: '#4d7d57', breadth: 0.4, crop: '#d978ad' }, growth);
    await uploadToInbox(ctx, sending(picture));
  }
}

export async function addReceipt(ctx: AccountContext, plants: readonly Plant[]): Promise<void> {
  const orchid = orchidAmong(plants);
  if (!orchid) return;
  const receipt = new PDFDocument({ size: 'A6' }).text('Receipt\n\n1 orchid, 14.50');
  receipt.end();
  await uploadAttachment(ctx, orchid.id, sending(receipt, { name: 'Receipt' }));
}
