import { InputType } from 'type-graphql';
import { checks } from '../../contract/checks';
import { msg } from '../../contract/message';
import { Required } from '../../platform/input';
import { text } from '../../platform/shapes';

@InputType({ description: 'The details of an attachment.' })
export class AttachmentInput {
  @Required(msg('Name'), text(checks.attachmentName), 'What to call it.')
  name!: string;
}
