import type { FieldKind, NamedValue } from '../../contract/fields';
import { type Message, msg } from '../../contract/message';
import type { Reading } from './reading';

/** Each gives what a plant has of one field: its value, or nothing if that is empty. */
export interface FieldValues {
  typed: (name: Message | string, kind: FieldKind, value: string | undefined, unit?: string) => NamedValue[];
  yesNo: (name: Message | string, value: boolean | undefined) => NamedValue[];
  /** A code that is not among the choices is kept as it is. */
  choice: (name: Message, choices: ReadonlyMap<string, Message>, code: string) => NamedValue[];
}

export function fieldValuesFor({ garden, say }: Reading): FieldValues {
  const typed: FieldValues['typed'] = (name, kind, value, unit) =>
    value
      ? [
          {
            name: garden.addField({ name: typeof name === 'string' ? name : say(name), kind, unit: unit ?? null }),
            value,
          },
        ]
      : [];
  return {
    typed,
    yesNo: (name, value) => (value === undefined ? [] : typed(name, 'YES_NO', say(value ? msg('Yes') : msg('No')))),
    choice(label, choices, code) {
      if (!code) return [];
      const name = say(label);
      if (!garden.fields.has(name)) garden.addField({ name, kind: 'CHOICE', choices: [...choices.values()].map(say) });
      const chosen = choices.get(code);
      return [{ name, value: chosen ? say(chosen) : code }];
    },
  };
}
