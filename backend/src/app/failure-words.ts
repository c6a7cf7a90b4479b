import type { Message } from '../contract/message';
import type { AppError } from '../platform/errors';
import { english } from '../platform/language';

interface FailureWords {
  /** In English, as the API has always given them. */
  fields: Array<{ path: string; message: string }> | undefined;
  reason: string | undefined;
  /** The same messages as ids and values, for an app to translate. */
  ids: Message & {
    reasonId: string | undefined;
    fieldMessages: Array<Message & { path: string }> | undefined;
  };
}

export function wordsOf({ wording, fields, reason }: AppError): FailureWords {
  return {
    fields: fields?.map(({ path, message }) => ({ path, message: english(message) })),
    reason: reason && english(reason),
    ids: {
      ...wording,
      reasonId: reason?.id,
      fieldMessages: fields?.map(({ path, message }) => ({ path, ...message })),
    },
  };
}
