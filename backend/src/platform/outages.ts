import { QueryFailedError, QueryRunnerAlreadyReleasedError } from 'typeorm';
import { msg } from '../contract/message';
import { messageOf, propertyOf } from './errors';

/** What a caller is told about a fault that lies outside Sprigbook. These name no host and no path. */
export const OUTAGES = {
  database: msg('The database is not answering. Try again in a moment'),
  bucket: msg('The photo storage is not answering. Try again in a moment'),
  disk: msg("The server's disk is full. Ask its administrator to make room"),
} as const;
export type Outage = keyof typeof OUTAGES;

/** For code that knows what is away. The message is for the log and the command line. */
export class OutageError extends Error {
  constructor(
    readonly outage: Outage,
    message: string,
  ) {
    super(message);
  }
}

const DISK_FULL = ['ENOSPC', 'EDQUOT', '53100'];
/** PostgreSQL's codes for a broken connection, too many connections, and a server that is stopping or starting. */
const DATABASE_AWAY = /^(08...|53300|57P0[123])$/;
/** node-postgres gives these no code. */
const CONNECTION_LOST =
  /^(Connection terminated|timeout exceeded when trying to connect|Client has encountered a conn)/;

export function outageOf(error: unknown): Outage | undefined {
  if (error instanceof OutageError) return error.outage;
  if (error instanceof AggregateError) return outageOf(error.errors[0]);
  const code = propertyOf(error, 'code') ?? '';
  if (DISK_FULL.includes(code)) return 'disk';
  return DATABASE_AWAY.test(code) || isConnectionFault(error) ? 'database' : undefined;
}

/** The bucket reports its own faults and no request waits for mail, so any other connection is to the database. */
function isConnectionFault(error: unknown): boolean {
  if (error instanceof QueryRunnerAlreadyReleasedError || CONNECTION_LOST.test(messageOf(error))) return true;
  const syscall = propertyOf(error, 'syscall');
  return syscall === 'connect' || syscall === 'getaddrinfo' || (error instanceof QueryFailedError && !!syscall);
}
