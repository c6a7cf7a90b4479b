import { keysOf } from '@contract/keys';
import type { Message } from '@contract/message';
import { capitalised } from '@contract/wording';
import { say } from '../lib/language';
import type { Option } from './MultiSelect';

export function labelledOptions<Value extends string>(labels: Record<Value, Message>): Option<Value>[] {
  return keysOf(labels).map((value) => ({ value, label: say(labels[value]) }));
}

/** For values that are plain words already. */
export function wordOptions<Value extends string>(values: readonly Value[]): Option<Value>[] {
  return values.map((value) => ({ value, label: capitalised(value) }));
}
