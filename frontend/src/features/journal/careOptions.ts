import { CARE_KINDS, CARE_WORDS, type CareKind } from '@contract/care';
import { say } from '../../lib/language';
import type { Option } from '../../ui/MultiSelect';

export const careOptions = (form: 'todo' | 'done'): Option<CareKind>[] =>
  CARE_KINDS.map((value) => ({ value, label: say(CARE_WORDS[value][form]) }));
