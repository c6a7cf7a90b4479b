import { CombinedGraphQLErrors, ServerError } from '@apollo/client/errors';

/** A request that got no answer. Its message is meant for the screen. */
export class ConnectionError extends Error {}

export class TimeoutError extends ConnectionError {}

/** Something that the app itself turns down. Its message is meant for the screen. */
export class Refusal extends Error {}

export const statusWords = (status: number): string => `Request failed with status code ${status}`;

/** A REST route's failure, in the shape of GraphQL's, so that one set of functions reads both. */
export function failureOfRest(status: number, envelope: unknown): Error {
  const { error, code } = Object(envelope) as { error?: unknown; code?: unknown };
  // A proxy may have a lower limit on uploads than Sprigbook, and refuse in its own words.
  if (typeof error !== 'string' && status !== 413) return new ConnectionError(statusWords(status));
  const message = typeof error === 'string' ? error : statusWords(status);
  const reason = code === 'INTERNAL_SERVER_ERROR' ? message : undefined;
  return new CombinedGraphQLErrors({ errors: [{ message, extensions: { code: code ?? 'TOO_LARGE', reason } }] });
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

/** What to tell the gardener: the server's own words, what went wrong on the way, or else `fallback`. */
export function errorMessage(error: unknown, fallback: string): string {
  if (error instanceof ConnectionError || error instanceof Refusal) return error.message;
  if (ServerError.is(error)) return statusWords(error.statusCode);
  if (errorCode(error) === 'INTERNAL_SERVER_ERROR') {
    const reason = firstError(error)?.extensions?.['reason'];
    return typeof reason === 'string' ? reason : fallback;
  }
  return firstError(error)?.message || fallback;
}

function isFieldError(value: unknown): value is { path: string; message: string } {
  if (typeof value !== 'object' || value === null) return false;
  return 'path' in value && typeof value.path === 'string' && 'message' in value && typeof value.message === 'string';
}

/** The server's complaints by field, in the shape that Formik's `setErrors` takes. */
export function fieldErrors(error: unknown): Record<string, string> {
  const fields = firstError(error)?.extensions?.['fields'];
  if (!Array.isArray(fields)) return {};
  return Object.fromEntries(fields.filter(isFieldError).map(({ path, message }) => [path, message]));
}
