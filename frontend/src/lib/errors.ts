import { CombinedGraphQLErrors, ServerError } from '@apollo/client/errors';
import type { Message } from '@contract/message';
import { t } from '@lingui/core/macro';
import { say, translated } from './language';

/** A request that got no answer. Its message is meant for the screen. */
export class ConnectionError extends Error {}

export class TimeoutError extends ConnectionError {}

/** Something that the app itself turns down. Its message is meant for the screen. */
export class Refusal extends Error {}

export const statusWords = (status: number): string => t`Request failed with status code ${status}`;

/** A REST route's failure, in the shape of GraphQL's, so that one set of functions reads both. */
export function failureOfRest(status: number, envelope: unknown): Error {
  const { error, code, id, values } = Object(envelope) as Record<string, unknown>;
  // A proxy may have a lower limit on uploads than Sprigbook, and refuse in its own words.
  if (typeof error !== 'string' && status !== 413) return new ConnectionError(statusWords(status));
  const message = typeof error === 'string' ? error : statusWords(status);
  const outage = code === 'INTERNAL_SERVER_ERROR' && { reason: message, reasonId: id };
  const extensions = { code: code ?? 'TOO_LARGE', id, values, ...outage };
  return new CombinedGraphQLErrors({ errors: [{ message, extensions }] });
}

const firstError = (error: unknown): CombinedGraphQLErrors['errors'][number] | undefined =>
  CombinedGraphQLErrors.is(error) ? error.errors[0] : undefined;

/** The server's name for what went wrong, such as `NOT_FOUND`. */
export function errorCode(error: unknown): string | undefined {
  const code = firstError(error)?.extensions?.['code'];
  return typeof code === 'string' ? code : undefined;
}

/** Only a fault of the network or the server may pass by itself. A 404 or a refusal would come again. */
export const mayPass = (error: unknown): boolean =>
  error instanceof ConnectionError ||
  (ServerError.is(error) && error.statusCode >= 500) ||
  errorCode(error) === 'INTERNAL_SERVER_ERROR';

const ofWrites = new WeakSet<object>();

/** Notes that it was a write that failed in this way, and so may have been done with only its reply lost. */
export const noteUnknownOutcome = (error: unknown): void => void (error instanceof Error && ofWrites.add(error));

function withOutcome(error: Error, problem: string): string {
  if (!ofWrites.has(error)) return problem;
  return t`${problem}. It may have been saved all the same. Try again without changing anything, and it is saved only once.`;
}

/** What to tell the gardener: the server's own words, what went wrong on the way, or else `fallback`. */
export function errorMessage(error: unknown, fallback: Message): string {
  if (error instanceof Refusal) return error.message;
  if (error instanceof ConnectionError) return withOutcome(error, error.message);
  if (ServerError.is(error)) return withOutcome(error, statusWords(error.statusCode));
  const { message, extensions = {} } = firstError(error) ?? {};
  const { code, id, values, reason, reasonId } = extensions;
  if (typeof reason === 'string') return translated({ id: reasonId }, reason);
  if (message && code !== 'INTERNAL_SERVER_ERROR') return translated({ id, values }, message);
  return say(fallback);
}

/** The server's complaints by field, in the shape that Formik's `setErrors` takes. */
export function fieldErrors(error: unknown): Record<string, string> {
  const { fields = [], fieldMessages = [] } = (firstError(error)?.extensions ?? {}) as {
    fields?: Array<{ path: string; message: string }>;
    fieldMessages?: Array<Message & { path: string }>;
  };
  const messages = new Map(fieldMessages.map(({ path, ...message }) => [path, message]));
  return Object.fromEntries(fields.map(({ path, message }) => [path, translated(messages.get(path), message)]));
}
