import { sayVarietyWord } from '@contract/vocabulary';
import { capitalised } from '@contract/wording';
import { say } from '../../lib/language';
import type { Option } from '../../ui/MultiSelect';

export const varietyWord = (stored: string): string => sayVarietyWord(say, stored);

export function wordOptions<Value extends string>(values: readonly Value[]): Option<Value>[] {
  return values.map((value) => ({ value, label: capitalised(varietyWord(value)) }));
}
