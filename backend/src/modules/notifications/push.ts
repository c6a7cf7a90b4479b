import type { VapidKeys } from 'web-push';
import type { Context } from '../../platform/context';
import { serverValueOr } from '../../platform/database/server-value';
import type { Call } from '../../platform/http/call-out';
import type { Channel } from './channel.entity';

/** A digest is of no use the day after. */
const KEPT_SECONDS = 12 * 3600;

/** Made at first use. They are in backups, since every subscription is tied to them. */
export async function pushKeysOf(ctx: Context): Promise<VapidKeys> {
  const { generateVAPIDKeys } = await import('web-push');
  return JSON.parse(await serverValueOr(ctx.db, 'push-keys', JSON.stringify(generateVAPIDKeys()))) as VapidKeys;
}

/** The library encrypts and signs, and `callOut` sends. */
export async function pushCall(ctx: Context, { address, pushKeys }: Channel, payload: object): Promise<Call> {
  const { generateRequestDetails } = await import('web-push');
  const { publicUrl } = ctx.config;
  const subject = publicUrl.startsWith('https:') ? publicUrl : 'mailto:sprigbook@example.invalid';
  const { headers, body } = generateRequestDetails(
    { endpoint: address, keys: pushKeys ?? { p256dh: '', auth: '' } },
    JSON.stringify(payload),
    { TTL: KEPT_SECONDS, vapidDetails: { subject, ...(await pushKeysOf(ctx)) } },
  );
  return { url: address, headers: { ...headers }, body };
}
