import type { I18n, MessageDescriptor } from '@lingui/core';
import type { Language } from './languages';

/** Text for people that is in no language yet. A value may be a message itself. */
export type Message = MessageDescriptor;

/** Puts a message into one reader's language. */
export type Say = ((message: Message) => string) & { readonly language: Language };

/** The English, in ICU's syntax, is the id. It must be a literal, since the extractor reads it from the source. */
export const msg = (id: string, values?: Record<string, string | number | Message>): Message =>
  values ? { id, values } : { id };

export const isMessage = (value: unknown): value is Message =>
  typeof value === 'object' && value !== null && 'id' in value && typeof value.id === 'string';

export function sayWith(i18n: I18n, language: Language): Say {
  const fill = (value: unknown): unknown => {
    const text = isMessage(value) ? say(value) : value;
    // Lingui decodes escapes in the finished text, which would turn the name `C:\x41` into `C:A`.
    return typeof text === 'string' ? text.replace(/\\(?=u[\da-fA-F]{4}|x[\da-fA-F]{2})/g, '\\x5c') : text;
  };
  const say = ({ values = {}, ...message }: Message): string =>
    i18n._({ ...message, values: Object.fromEntries(Object.entries(values).map(([name, it]) => [name, fill(it)])) });
  return Object.assign(say, { language });
}
