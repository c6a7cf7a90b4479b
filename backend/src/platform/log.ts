import pino, { type Logger } from 'pino';
import { messageOf, propertyOf } from './errors';

/** JSON lines on standard error, which leaves standard output to what a person should read. */
export function createLog(level: string): Logger {
  return pino(
    {
      level,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
    },
    process.stderr,
  );
}

/** Only these parts: a failed query also carries its parameters, which may be private. */
function describeError(error: unknown): object {
  return { message: messageOf(error), code: propertyOf(error, 'code'), stack: propertyOf(error, 'stack') };
}
