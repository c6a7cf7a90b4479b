import { ApolloClient, ApolloLink, CombinedGraphQLErrors, HttpLink, ServerError } from '@apollo/client';
import { COLLECTION_NOT_FOUND } from '@contract/messages';
import { OperationTypeNode } from 'graphql';
import { catchError, defer, delayWhen, from, retry, switchMap, tap, throwError, timeout, timer } from 'rxjs';
import { createCache } from './cache';
import { takeEarlyAnswer } from './earlyAnswers';
import { ConnectionError, errorCode } from './errors';
import { freshnessLink } from './freshness';
import { nextTask } from './nextTask';
import { offlineLink } from './offlineLink';

const REQUEST_TIMEOUT_MS = 30_000;
const MAX_RETRIES = 2;
const FIRST_RETRY_AFTER_MS = 500;

const hasCode = (result: ApolloLink.Result, code: string): boolean =>
  result.errors?.some((error) => error.extensions?.['code'] === code) ?? false;

/** Only a fault of the network or the server may pass by itself. A 404 or a refusal would come again. */
const mayPass = (error: unknown): boolean =>
  error instanceof ConnectionError ||
  (ServerError.is(error) && error.statusCode >= 500) ||
  errorCode(error) === 'INTERNAL_SERVER_ERROR';

/** Mutations are never sent again: one whose answer was lost may have happened. */
const retryLink = new ApolloLink((operation, forward) => {
  if (operation.operationType !== OperationTypeNode.QUERY) return forward(operation);
  return defer(() => forward(operation)).pipe(
    tap((result) => {
      if (hasCode(result, 'INTERNAL_SERVER_ERROR')) throw new CombinedGraphQLErrors(result);
    }),
    retry({
      count: MAX_RETRIES,
      delay: (error: unknown, attempt) =>
        mayPass(error) ? timer(FIRST_RETRY_AFTER_MS * 2 ** (attempt - 1)) : throwError(() => error),
    }),
  );
});

const connectionLink = new ApolloLink((operation, forward) =>
  forward(operation).pipe(
    timeout({ first: REQUEST_TIMEOUT_MS, with: () => throwError(() => new ConnectionError('timeout exceeded')) }),
    // fetch rejects with a TypeError, worded differently in each browser, when it cannot reach the server.
    catchError((error: unknown) =>
      throwError(() => (error instanceof TypeError ? new ConnectionError('Network Error', { cause: error }) : error)),
    ),
  ),
);

/**
 * Apollo stores an answer and reads it back in one task, which for a page of plants is the longest of the visit.
 * Done here first, a step at a time, it finds the records stored and its reading remembered.
 */
async function prepareFor(operation: ApolloLink.Operation, { data, errors }: ApolloLink.Result): Promise<void> {
  const { client, query, variables, operationName } = operation;
  await nextTask();
  if (operationName !== 'PlantList' || !data || errors) return;
  client.cache.writeQuery({ query, variables, data, broadcast: false });
  await nextTask();
  // Has every watching screen read it. Apollo's own write will find nothing changed, and so tell none of them.
  client.cache.batch({ update: () => undefined });
  await nextTask();
}

/** Sending a query and storing its answer are tasks of their own, so that those of a new screen do not add up to one. */
const ownTaskLink = new ApolloLink((operation, forward) => {
  if (operation.operationType !== OperationTypeNode.QUERY) return forward(operation);
  return from(nextTask()).pipe(
    switchMap(() => forward(operation)),
    delayWhen((result) => prepareFor(operation, result)),
  );
});

function httpLink(headers: Record<string, string>): ApolloLink {
  const network = new HttpLink({ uri: '/graphql', credentials: 'include', headers });
  return new ApolloLink((operation, forward) => {
    const early = takeEarlyAnswer(operation.operationName, operation.variables);
    return (early ? new HttpLink({ fetch: () => early }) : network).request(operation, forward);
  });
}

interface Refusals {
  onUnauthenticated: () => void;
  /** The gardener is no longer a member of the open collection. */
  onShutOut: () => void;
}

function refusalLink({ onUnauthenticated, onShutOut }: Refusals): ApolloLink {
  return new ApolloLink((operation, forward) =>
    forward(operation).pipe(
      tap({
        next: (result) => {
          if (hasCode(result, 'UNAUTHENTICATED')) onUnauthenticated();
          if (result.errors?.some((error) => error.message === COLLECTION_NOT_FOUND)) onShutOut();
        },
        error: (error: unknown) => {
          if (ServerError.is(error) && error.statusCode === 401) onUnauthenticated();
        },
      }),
    ),
  );
}

export function createClient(headers: Record<string, string>, refusals: Refusals): ApolloClient {
  return new ApolloClient({
    cache: createCache(),
    link: ApolloLink.from([
      ownTaskLink,
      freshnessLink,
      refusalLink(refusals),
      offlineLink,
      retryLink,
      connectionLink,
      httpLink(headers),
    ]),
  });
}
