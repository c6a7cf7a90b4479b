import { ECDH } from 'node:crypto';
import { InputType } from 'type-graphql';
import { callChecks, type ChannelKind, NOTIFIERS } from '../../contract/calling-out';
import type { Check } from '../../contract/checks';
import { msg } from '../../contract/message';
import { Optional, Required } from '../../platform/input';
import { choice, text, whole } from '../../platform/shapes';
import { ChannelKindEnum } from './channel.entity';

const BAD_KEY = msg("That is not a push subscription's key");

const checkPublicKey: Check = (key) => {
  try {
    ECDH.convertKey(key, 'prime256v1', 'base64url');
    return /^[\w-]{87}$/.test(key) ? undefined : BAD_KEY;
  } catch {
    return BAD_KEY;
  }
};

@InputType({ description: 'A notifier to get the digest through.' })
export class AddNotifierInput {
  @Required(msg('Kind'), { ...choice(NOTIFIERS), graphqlType: () => ChannelKindEnum }, 'Any but `PUSH`.')
  kind!: ChannelKind;

  @Required(
    msg('Address'),
    text(callChecks.address),
    "An ntfy topic's address, a Gotify server's, or that of Apprise API's `/notify/KEY`. It is not shown again.",
  )
  address!: string;

  @Optional(
    msg('Token'),
    text(callChecks.token),
    "Gotify's application token, or a Bearer token. It is not shown again.",
  )
  token?: string | null;
}

@InputType({ description: 'What `PushSubscription.toJSON` gives in a browser.' })
export class PushSubscriptionInput {
  @Required(msg('Address'), text(callChecks.address), 'Its `endpoint`.')
  endpoint!: string;

  @Required(msg('Key'), text(checkPublicKey), 'Its `keys.p256dh`.')
  p256dh!: string;

  @Required(msg('Key'), text((key) => (/^[\w-]{22}$/.test(key) ? undefined : BAD_KEY)), 'Its `keys.auth`.')
  auth!: string;
}

export class DigestHourInput {
  @Required(msg('Hour'), whole(0, 23), 'The hour.')
  hour!: number;
}
