import { capitalised } from '../lib/wording';
import type { Option } from './MultiSelect';

export function keysOf<Key extends string>(labels: Record<Key, unknown>): Key[] {
  return Object.keys(labels).filter((key): key is Key => key in labels);
}

export function labelledOptions<Value extends string>(labels: Record<Value, string>): Option<Value>[] {
  return keysOf(labels).map((value) => ({ value, label: labels[value] }));
}

/** For values that are plain words already. */
export function wordOptions<Value extends string>(values: readonly Value[]): Option<Value>[] {
  return values.map((value) => ({ value, label: capitalised(value) }));
}
