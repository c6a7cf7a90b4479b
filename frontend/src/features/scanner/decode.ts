import { t } from '@lingui/core/macro';
import { Refusal } from '../../lib/errors';
import { codeInPhoto } from './readCode';

export async function decodePhoto(file: Blob): Promise<string> {
  const text = await codeInPhoto(file).catch(() => {
    throw new Refusal(t`This browser cannot open that picture.`);
  });
  if (text === undefined) throw new Refusal(t`No QR code was found in that photo. Try closer, and out of the glare.`);
  return text;
}
