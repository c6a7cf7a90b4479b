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

/** Plain text has no id, so the web app cannot translate it. */
type Wording = Message | string;

export const inEnglish = (wording: Wording): string => (typeof wording === 'string' ? wording : english(wording));

export interface FieldProblem {
  path: string;
  message: Wording;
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
    readonly wording: Wording,
    { fields, retryAfterSeconds, reason, cause }: ErrorDetails = {},
  ) {
    super(inEnglish(wording), { cause });
    this.fields = fields;
    this.retryAfterSeconds = retryAfterSeconds;
    this.reason = reason;
  }
}

/** A fault in the set-up that stops the program with one line and no stack. */
export class SetupError extends Error {}

export function invalid(path: string, message: Wording): AppError {
  return new AppError('BAD_USER_INPUT', message, { fields: [{ path, message }] });
}

/** The one answer for a record that is missing, someone else's, or named by a malformed id. */
export function notFound(what: string): AppError {
  return new AppError('NOT_FOUND', `${what} not found`);
}

export function forbidden(message: Wording): AppError {
  return new AppError('FORBIDDEN', message);
}

export function conflict(message: Wording): AppError {
  return new AppError('CONFLICT', message);
}

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

/** A text property of an error from Node or a driver, such as its `code`. */
export function propertyOf(error: unknown, name: string): string | undefined {
  const value: unknown = typeof error === 'object' && error !== null ? Reflect.get(error, name) : undefined;
  return typeof value === 'string' ? value : undefined;
}
