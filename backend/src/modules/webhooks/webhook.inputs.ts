import { InputType } from 'type-graphql';
import { callChecks, type WebhookEvent, WEBHOOK_EVENTS } from '../../contract/calling-out';
import { msg } from '../../contract/message';
import { Optional, Required } from '../../platform/input';
import { choice, setOf, text } from '../../platform/shapes';

@InputType({ description: 'A new webhook.' })
export class CreateWebhookInput {
  @Required(msg('Address'), text(callChecks.address), 'Where to post its events.')
  url!: string;

  @Optional(
    msg('Events'),
    setOf(choice(WEBHOOK_EVENTS), WEBHOOK_EVENTS.length),
    `Every event unless it lists some of these: ${WEBHOOK_EVENTS.join(', ')}.`,
  )
  events?: WebhookEvent[] | null;
}
