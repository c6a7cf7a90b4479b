import { keysOf } from '@contract/keys';
import { capitalised } from '@contract/wording';
import type { Option } from './MultiSelect';

export function labelledOptions<Value extends string>(labels: Record<Value, string>): Option<Value>[] {
  return keysOf(labels).map((value) => ({ value, label: labels[value] }));
}

/** For values that are plain words already. */
export function wordOptions<Value extends string>(values: readonly Value[]): Option<Value>[] {
  return values.map((value) => ({ value, label: capitalised(value) }));
}
