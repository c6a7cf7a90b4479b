import { CombinedGraphQLErrors, ServerError } from '@apollo/client/errors';

/** A request that got no answer. Its message is meant for the screen. */
export class ConnectionError extends Error {}

const firstError = (error: unknown): CombinedGraphQLErrors['errors'][number] | undefined =>
  CombinedGraphQLErrors.is(error) ? error.errors[0] : undefined;

/** The server's name for what went wrong, such as `NOT_FOUND`. */
export function errorCode(error: unknown): string | undefined {
  const code = firstError(error)?.extensions?.['code'];
  return typeof code === 'string' ? code : undefined;
}

/** What to tell the gardener: the server's own words, what went wrong on the way, or else `fallback`. */
export function errorMessage(error: unknown, fallback: string): string {
  if (error instanceof ConnectionError) return error.message;
  if (ServerError.is(error)) return `Request failed with status code ${error.statusCode}`;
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
