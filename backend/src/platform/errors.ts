import type { Message } from '../contract/message';
import { english } from './language';

export const STATUS_OF = {
  BAD_USER_INPUT: 400,
  UNAUTHENTICATED: 401,
  INVALID_CREDENTIALS: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  CONFLICT: 409,
  TOO_LARGE: 413,
  RATE_LIMITED: 429,
  INTERNAL_SERVER_ERROR: 500,
} as const;
export type ErrorCode = keyof typeof STATUS_OF;

export interface FieldProblem {
  path: string;
  message: Message;
}

interface ErrorDetails {
  fields?: FieldProblem[];
  retryAfterSeconds?: number;
  /** What is away or full, when an unforeseen fault is known to be an outage. */
  reason?: Message;
  cause?: unknown;
}

/** A failure that is fit to show; its `message` is the English. GraphQL, REST and the command line each present it their own way. */
export class AppError extends Error {
  readonly fields: FieldProblem[] | undefined;
  readonly retryAfterSeconds: number | undefined;
  readonly reason: Message | undefined;

  constructor(
    readonly code: ErrorCode,
    readonly wording: Message,
    { fields, retryAfterSeconds, reason, cause }: ErrorDetails = {},
  ) {
    super(english(wording), { cause });
    this.fields = fields;
    this.retryAfterSeconds = retryAfterSeconds;
    this.reason = reason;
  }
}

/** A fault in the set-up or in a command, which stops the program with one line of English and no stack. */
export class SetupError extends Error {}

/** What is wrong inside a file. Whoever catches it knows the place, and makes the `AppError`. */
export class Flaw extends Error {
  constructor(readonly wording: Message) {
    super(english(wording));
  }
}

export function invalid(path: string, message: Message): AppError {
  return new AppError('BAD_USER_INPUT', message, { fields: [{ path, message }] });
}

/** The one answer for a record that is missing, someone else's, or named by a malformed id. */
export function notFound(message: Message): AppError {
  return new AppError('NOT_FOUND', message);
}

export function forbidden(message: Message): AppError {
  return new AppError('FORBIDDEN', message);
}

export function conflict(message: Message): AppError {
  return new AppError('CONFLICT', message);
}

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

/** That of the first cause. `fetch` itself only ever says that it failed. */
export const rootMessageOf = (error: unknown): string =>
  error instanceof Error && error.cause instanceof Error ? rootMessageOf(error.cause) : messageOf(error);

/** Why something failed, as a value in another message. A library's own words stay English. */
export const causeOf = (error: unknown): Message | string =>
  error instanceof AppError || error instanceof Flaw ? error.wording : messageOf(error);

/** A text property of an error from Node or a driver, such as its `code`. */
export function propertyOf(error: unknown, name: string): string | undefined {
  const value: unknown = typeof error === 'object' && error !== null ? Reflect.get(error, name) : undefined;
  return typeof value === 'string' ? value : undefined;
}
