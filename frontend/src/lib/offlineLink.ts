import { ApolloLink, type TypedDocumentNode } from '@apollo/client';
import { canonicalStringify } from '@apollo/client/utilities';
import { Kind, OperationTypeNode } from 'graphql';
import { catchError, from, type Observable, tap, throwError } from 'rxjs';
import { ConnectionError } from './errors';
import { keeperOf, readKept } from './keptAnswers';
import { changes, isKeptOffline, reportSignal } from './signal';

type Answerer = (variables: never) => Promise<unknown>;

const answerers = new Map<string | undefined, Answerer>();

/** Says how to work out a query's answer with no signal, whatever its variables. */
export function answerOffline<Data, Variables>(
  query: TypedDocumentNode<Data, Variables>,
  answer: (variables: Variables) => Promise<Data | undefined>,
): void {
  answerers.set(query.definitions.find((each) => each.kind === Kind.OPERATION_DEFINITION)?.name?.value, answer);
}

/** Lists with links that let someone in, or with other people in them, stay off the disk. */
const NEVER_KEPT = ['users', 'invites', 'memberInvites', 'invitation', 'sessions', 'apiTokens'];

/** With no signal, answers a query from what is kept. */
export const offlineLink = new ApolloLink((operation, forward) => {
  const { operationName, operationType, variables } = operation;
  const name = `${operationName} ${canonicalStringify(variables)}`;
  const isQuery = operationType === OperationTypeNode.QUERY;
  // Searches and previews are too many, and are seldom asked twice.
  const isWorthKeeping =
    isQuery && isSecureContext && !answerers.has(operationName) && !/"(?:search|input)":|^Offline/.test(name);
  const keep = keeperOf(name);

  async function recall(failure: ConnectionError): Promise<ApolloLink.Result> {
    const answer = answerers.get(operationName);
    const data = await (answer ? answer(variables as never) : readKept(name));
    if (!data) throw failure;
    return { data: data as Record<string, unknown> };
  }

  const canRecall = isQuery && isKeptOffline();
  if (canRecall && !navigator.onLine) return from(recall(new ConnectionError('Network Error')));

  return forward(operation).pipe(
    tap(({ data, errors }) => {
      reportSignal(true);
      if (!isQuery) changes.set(changes.get() + 1);
      if (isWorthKeeping && data && !errors && !NEVER_KEPT.some((field) => field in data)) void keep(data);
    }),
    catchError((error: unknown): Observable<ApolloLink.Result> => {
      if (!(error instanceof ConnectionError)) return throwError(() => error);
      reportSignal(false);
      return canRecall ? from(recall(error)) : throwError(() => error);
    }),
  );
});
