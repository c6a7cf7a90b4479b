import { checks } from '../../contract/checks';
import { Optional } from '../../platform/input';
import { text } from '../../platform/shapes';

export class GiftNameInput {
  @Optional(text(checks.displayName), 'The name that the receiver gets.')
  displayName?: string | null;
}
