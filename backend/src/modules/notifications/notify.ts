// Puts one notice into the form that each kind of channel takes, sends it, and notes how that went.
import type { CallResult, ChannelKind } from '../../contract/calling-out';
import type { Context } from '../../platform/context';
import { execute, sql } from '../../platform/database/sql';
import { type Call, callOut } from '../../platform/http/call-out';
import { Channel } from './channel.entity';
import { pushCall } from './push';

export interface Notification {
  title: string;
  body: string;
}

/** Where a tap leads. */
const TODAY = '/dashboard';

/** The last step of the path, and the address without it. */
export function topicOf(address: string): [topic: string, server: string] {
  const url = new URL(address);
  const steps = url.pathname.split('/').filter(Boolean);
  const topic = steps.pop() ?? '';
  return [topic, Object.assign(url, { pathname: steps.join('/') }).href];
}

const bearer = (token: string | null): Call['headers'] => (token ? { Authorization: `Bearer ${token}` } : {});

const CALLS: Record<ChannelKind, (ctx: Context, channel: Channel, notification: Notification) => Call | Promise<Call>> =
  {
    PUSH: (ctx, channel, notification) => pushCall(ctx, channel, { ...notification, path: TODAY }),
    // As JSON, since a header cannot hold every letter.
    NTFY({ config }, { address, token }, { title, body: message }) {
      const [topic, url] = topicOf(address);
      return {
        url,
        headers: bearer(token),
        body: JSON.stringify({ topic, title, message, click: config.publicUrl + TODAY }),
      };
    },
    GOTIFY({ config }, { address, token }, { title, body: message }) {
      const url = new URL(address);
      url.pathname = `${url.pathname.replace(/\/(?:message\/?)?$/, '')}/message`;
      const extras = { 'client::notification': { click: { url: config.publicUrl + TODAY } } };
      const headers = token ? { 'X-Gotify-Key': token } : undefined;
      return { url: url.href, headers, body: JSON.stringify({ title, message, priority: 5, extras }) };
    },
    APPRISE: ({ config }, { address, token }, { title, body }) => ({
      url: address,
      headers: bearer(token),
      body: JSON.stringify({ title, body: `${body}\n${config.publicUrl}${TODAY}`, format: 'text' }),
    }),
  };

export async function notify(ctx: Context, channel: Channel, notification: Notification): Promise<CallResult> {
  const { id, kind } = channel;
  const answered = await callOut(ctx, await CALLS[kind](ctx, channel, notification));
  // Apprise's way to say that it has nowhere to send it.
  const result: CallResult =
    kind === 'APPRISE' && answered.status === 204 ? { ...answered, outcome: 'REFUSED' } : answered;
  if (kind === 'PUSH' && (result.status === 404 || result.status === 410)) {
    await ctx.db.delete(Channel, id);
    return result;
  }
  const tally =
    result.outcome === 'DELIVERED' ? sql`failures = 0, delivered_at = ${ctx.now()}` : sql`failures = failures + 1`;
  await execute(
    ctx,
    sql`UPDATE channel SET last_try = ${JSON.stringify({ ...result, at: ctx.now() })}, ${tally} WHERE id = ${id}`,
  );
  return result;
}
