import { ApolloClient, ApolloLink, CombinedGraphQLErrors, HttpLink, ServerError } from '@apollo/client';
import { canonicalStringify } from '@apollo/client/utilities';
import { OperationTypeNode } from 'graphql';
import { catchError, concatMap, defer, firstValueFrom, retry, tap, throwError, timeout, timer } from 'rxjs';
import { createCache, evictDeleted } from './cache';
import { mayPass, TimeoutError } from './errors';
import { freshnessLink, renewShown } from './freshness';
import { tryForAllWords } from './language';
import { membershipLink } from './memberships';
import { printForServer } from './offline/keptQueries';
import { offlineLink } from './offline/offlineLink';
import { explainFetchFailure, reach, REQUEST_TIMEOUT_MS, timedOut } from './reach';
import { fingerLifted } from './taps';
import { write, type WriteOptions } from './writes';

declare module '@apollo/client' {
  interface DefaultContext extends WriteOptions {
    timeoutMs?: number;
  }
}

const MAX_RETRIES = 2;
const FIRST_RETRY_AFTER_MS = 500;

const hasCode = (result: ApolloLink.Result, code: string): boolean =>
  result.errors?.some((error) => error.extensions?.['code'] === code) ?? false;

const writeLink = new ApolloLink((operation, forward) => {
  const { operationType, operationName, variables, client } = operation;
  if (operationType !== OperationTypeNode.MUTATION) return forward(operation);
  const send = (headers: Record<string, string>): Promise<ApolloLink.Result> => {
    operation.setContext({ headers });
    return firstValueFrom(forward(operation));
  };
  return defer(() => write(operationName + canonicalStringify(variables), send, operation.getContext())).pipe(
    tap(({ data }) => void fingerLifted().then(() => evictDeleted(client.cache, data))),
  );
});

/** A write keeps its key over these tries. One that has timed out is left to the gardener, who has waited enough. */
const retryLink = new ApolloLink((operation, forward) => {
  const isQuery = operation.operationType === OperationTypeNode.QUERY;
  const isWorthRetrying = (error: unknown): boolean => mayPass(error) && (isQuery || !(error instanceof TimeoutError));
  return defer(() => forward(operation)).pipe(
    tap((result) => {
      if (hasCode(result, 'INTERNAL_SERVER_ERROR')) throw new CombinedGraphQLErrors(result);
    }),
    retry({
      // The outbox has its own tries.
      count: operation.getContext().isQueued ? 0 : MAX_RETRIES,
      delay: (error: unknown, attempt) =>
        isWorthRetrying(error) ? timer(FIRST_RETRY_AFTER_MS * 2 ** (attempt - 1)) : throwError(() => error),
    }),
  );
});

/** An error is shown through its id, whose words the first screens have not fetched. */
const wordsLink = new ApolloLink((operation, forward) =>
  forward(operation).pipe(concatMap((result) => (result.errors ? tryForAllWords().then(() => result) : [result]))),
);

const timeoutLink = new ApolloLink((operation, forward) =>
  forward(operation).pipe(
    timeout({ first: operation.getContext().timeoutMs ?? REQUEST_TIMEOUT_MS, with: () => throwError(timedOut) }),
    // The connection may also fail while the answer is being read.
    catchError((error: unknown) => throwError(() => explainFetchFailure(error))),
  ),
);

function refusalLink(onUnauthenticated: () => void): ApolloLink {
  return new ApolloLink((operation, forward) =>
    forward(operation).pipe(
      tap({
        next: (result) => {
          if (hasCode(result, 'UNAUTHENTICATED')) onUnauthenticated();
          // They may have lost their place in the collection.
          else if (hasCode(result, 'NOT_FOUND')) void renewShown(operation.client, ['collections']);
        },
        error: (error: unknown) => {
          if (ServerError.is(error) && error.statusCode === 401) onUnauthenticated();
        },
      }),
    ),
  );
}

export function createClient(headers: Record<string, string>, onUnauthenticated: () => void): ApolloClient {
  return new ApolloClient({
    cache: createCache(),
    link: ApolloLink.from([
      writeLink,
      offlineLink,
      freshnessLink,
      membershipLink,
      refusalLink(onUnauthenticated),
      retryLink,
      wordsLink,
      timeoutLink,
      new HttpLink({ uri: '/graphql', credentials: 'include', headers, fetch: reach, print: printForServer }),
    ]),
  });
}
