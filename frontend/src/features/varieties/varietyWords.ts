import { VARIETY_WORDS } from '@contract/vocabulary';
import { capitalised } from '@contract/wording';
import { say } from '../../lib/language';
import type { Option } from '../../ui/MultiSelect';

/** A stored plant type, growth pattern or tag. One that a gardener made up is shown as it is. */
export function varietyWord(stored: string): string {
  const word = VARIETY_WORDS.get(stored);
  return word ? say(word) : stored;
}

export function wordOptions<Value extends string>(values: readonly Value[]): Option<Value>[] {
  return values.map((value) => ({ value, label: capitalised(varietyWord(value)) }));
}
