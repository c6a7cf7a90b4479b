import { checks } from '../../contract/checks';
import { msg } from '../../contract/message';
import { Optional } from '../../platform/input';
import { text } from '../../platform/shapes';

export class GiftNameInput {
  @Optional(msg('Display name'), text(checks.displayName), 'The name that the receiver gets.')
  displayName?: string | null;
}
