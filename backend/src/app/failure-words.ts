import { isMessage, type Message } from '../contract/message';
import { type AppError, inEnglish } from '../platform/errors';

interface FailureWords {
  /** In English, as the API has always given them. */
  fields: Array<{ path: string; message: string }> | undefined;
  reason: string | undefined;
  /** The same messages as ids and values, for an app to translate. */
  ids: Partial<Message> & {
    reasonId: string | undefined;
    fieldMessages: Array<Message & { path: string }> | undefined;
  };
}

export function wordsOf({ wording, fields, reason }: AppError): FailureWords {
  return {
    fields: fields?.map(({ path, message }) => ({ path, message: inEnglish(message) })),
    reason: reason && inEnglish(reason),
    ids: {
      ...(isMessage(wording) && wording),
      reasonId: reason?.id,
      fieldMessages: fields?.flatMap(({ path, message }) => (isMessage(message) ? { path, ...message } : [])),
    },
  };
}
