import { ApolloLink, type TypedDocumentNode } from '@apollo/client';
import { canonicalStringify } from '@apollo/client/utilities';
import { OperationTypeNode } from 'graphql';
import { Observable } from 'rxjs';
import { ConnectionError } from '../errors';
import { networkError } from '../reach';
import { operationNameOf } from '../rootFields';
import { isKeptOffline, reportSignal, signal } from '../signal';
import { keeperOf, readKept } from './keptAnswers';
import { isKept } from './keptQueries';

/** How long a screen waits for the server before it shows what is kept. */
const PATIENCE_MS = 800;
/** How long the request then goes on. A browser has six connections to a server, and hanging ones must not fill them. */
const LINGER_MS = 10_000;

type Data = Record<string, unknown>;
type Answerer = (variables: never) => Promise<unknown>;

const answerers = new Map<string | undefined, Answerer>();

/** Says how to work out a query's answer with no signal, whatever its variables. */
export function answerOffline<Answer, Variables>(
  query: TypedDocumentNode<Answer, Variables>,
  answer: (variables: Variables) => Promise<Answer | undefined>,
): void {
  answerers.set(operationNameOf(query), answer);
}

const nameOf = ({ operationName, variables }: ApolloLink.Operation): string =>
  `${operationName} ${canonicalStringify(variables)}`;

function keeperFor(operation: ApolloLink.Operation): (result: ApolloLink.Result) => void {
  const name = nameOf(operation);
  // Searches are too many, and are seldom asked twice.
  const isWorthKeeping = isSecureContext && isKept(operation.query) && !name.includes('"search":');
  const keep = keeperOf(name);
  return ({ data, errors }) => {
    if (isWorthKeeping && data && !errors) void keep(data);
  };
}

/** The cache comes first, since it is never older than the disk. */
async function recall(operation: ApolloLink.Operation): Promise<Data | undefined> {
  if (!isKeptOffline()) return undefined;
  const { client, query, variables, operationName } = operation;
  const answer = answerers.get(operationName);
  const cached = client.readQuery<Data>({ query, variables });
  return cached ?? ((await (answer ? answer(variables as never) : readKept(nameOf(operation)))) as Data | undefined);
}

/** Answers a query from what is kept when the server is late or out of reach, and then with the server's answer. */
export const offlineLink = new ApolloLink((operation, forward) => {
  if (operation.operationType !== OperationTypeNode.QUERY || operation.getContext().isQueued) return forward(operation);
  const keep = keeperFor(operation);

  return new Observable<ApolloLink.Result>((screen) => {
    let showing: Promise<boolean> | undefined;
    const after = (ms: number, run: () => void): void => {
      const timer = setTimeout(run, ms);
      screen.add(() => clearTimeout(timer));
    };
    const showKept = (): Promise<boolean> =>
      (showing ??= recall(operation).then((data) => {
        if (!data) return false;
        screen.next({ data });
        if (operation.getContext().settlesForKept) screen.complete();
        after(LINGER_MS, () => screen.complete());
        return true;
      }));
    const fail = async (error: unknown): Promise<void> =>
      error instanceof ConnectionError && (await showKept()) ? screen.complete() : screen.error(error);

    if (!navigator.onLine && isKeptOffline()) return void fail(networkError());
    after(signal.get() === 'good' ? PATIENCE_MS : 0, () => {
      reportSignal('slow');
      void showKept();
    });
    return forward(operation).subscribe({
      next: (result) => {
        keep(result);
        screen.next(result);
        screen.complete();
      },
      error: (error: unknown) => void fail(error),
    });
  });
});

declare module '@apollo/client' {
  interface DefaultContext {
    /** For a caller that takes one answer, and would rather have what is kept than wait. */
    settlesForKept?: boolean;
  }
}
