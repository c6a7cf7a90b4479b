import { dateFormat } from '@contract/days';
import { LOCALE } from '../../lib/locale';
import type { Option } from '../../ui/MultiSelect';

export const hourOptions = (): Option[] =>
  Array.from({ length: 24 }, (_, hour) => ({
    value: String(hour),
    label: dateFormat(LOCALE, { timeStyle: 'short', timeZone: 'UTC' }).format(hour * 3_600_000),
  }));
