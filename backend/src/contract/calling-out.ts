// Webhooks and notifiers: what the server sends to an address that a gardener has given.
import { atMost, type Check, checks, firstOf, required } from './checks';
import { keysOf } from './keys';
import { type Message, msg } from './message';

export const WEBHOOK_EVENT_LABELS = {
  'plant.created': msg('A plant is added'),
  'plant.updated': msg('A plant is changed'),
  'plant.deleted': msg('A plant is deleted'),
  'journal.created': msg('Care is logged, or a note is written'),
  'journal.updated': msg('A journal entry is changed'),
  'journal.deleted': msg('A journal entry is deleted'),
  'photo.created': msg('A photo is added'),
  'photo.updated': msg('A photo is changed'),
  'photo.deleted': msg('A photo is deleted'),
  'task.due': msg('A task comes due'),
};
export type WebhookEvent = keyof typeof WEBHOOK_EVENT_LABELS;
export const WEBHOOK_EVENTS = keysOf(WEBHOOK_EVENT_LABELS);

export const NOTIFIERS = ['NTFY', 'GOTIFY', 'APPRISE'] as const;
export type ChannelKind = (typeof NOTIFIERS)[number] | 'PUSH';

export const CALL_LIMITS = { webhooks: 10, channels: 10 };

export const CALL_OUTCOMES = [
  'DELIVERED',
  'REFUSED',
  'PRIVATE_ADDRESS',
  'UNREACHABLE',
  'INSECURE',
  'TIMED_OUT',
] as const;

/** How one call went. It never holds the answer's body. */
export interface CallResult {
  outcome: (typeof CALL_OUTCOMES)[number];
  status: number | null;
}

export const PRIVATE_ADDRESS = msg(
  'That address is on a private network. An administrator can allow it with ALLOWED_PRIVATE_HOSTS',
);

export const resultInWords = ({ outcome, status }: CallResult): Message =>
  ({
    DELIVERED: msg('Delivered'),
    REFUSED: msg('Refused, with status {status}', { status: String(status) }),
    PRIVATE_ADDRESS,
    UNREACHABLE: msg('The address could not be reached'),
    INSECURE: msg('The address has no HTTPS, or its certificate is not trusted'),
    TIMED_OUT: msg('No answer came in time'),
  })[outcome];

const NOT_AN_ADDRESS = msg('Enter an address that starts with https:// or http://');

export const callChecks = {
  address: firstOf(required(NOT_AN_ADDRESS), (text) => checks.website(text) && NOT_AN_ADDRESS),
  token: firstOf(atMost(500, msg('Token too long')), (text) =>
    /^[!-~]*$/.test(text) ? undefined : msg('A token has no spaces or accents'),
  ),
} satisfies Record<string, Check>;
