import { keysOf } from '@contract/keys';
import type { Message } from '@contract/message';
import { say } from '../lib/language';
import type { Option } from './MultiSelect';

export function labelledOptions<Value extends string>(labels: Record<Value, Message>): Option<Value>[] {
  return keysOf(labels).map((value) => ({ value, label: say(labels[value]) }));
}
