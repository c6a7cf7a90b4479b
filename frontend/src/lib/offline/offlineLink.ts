import { ApolloLink, type TypedDocumentNode } from '@apollo/client';
import { canonicalStringify } from '@apollo/client/utilities';
import { OperationTypeNode } from 'graphql';
import { Observable } from 'rxjs';
import { ConnectionError } from '../errors';
import { paths } from '../paths';
import { networkError } from '../reach';
import { operationNameOf } from '../rootFields';
import { isCutOff, isKeptOffline, reportSignal, signal } from '../signal';
import { writesEnded } from '../writes';
import { keeperOf, readKept } from './keptAnswers';
import { isKept } from './keptQueries';

/** These show what is kept without waiting. They hold no form, which would start from old values and stay with them. */
const OPENING_SCREENS: string[] = [paths.dashboard, paths.plants];
/** How long any other screen waits for the server before it shows what is kept. */
const PATIENCE_MS = 800;
/** How long the request then goes on with no signal. A browser has six connections, and hanging ones must not fill them. */
const LINGER_MS = 10_000;

type Data = Record<string, unknown>;
type Answerer = (variables: never, lastAnswer: () => Promise<never>) => Promise<unknown>;

const answerers = new Map<string | undefined, Answerer>();

/** Says how to work out a query's answer with no signal, whatever its variables. */
export function answerOffline<Answer, Variables>(
  query: TypedDocumentNode<Answer, Variables>,
  answer: (variables: Variables, lastAnswer: () => Promise<Answer | undefined>) => Promise<Answer | undefined>,
): void {
  answerers.set(operationNameOf(query), answer);
}

const nameOf = ({ operationName, variables }: ApolloLink.Operation): string =>
  `${operationName} ${canonicalStringify(variables)}`;

const isSearch = (operation: ApolloLink.Operation): boolean => nameOf(operation).includes('"search":');

function keeperFor(operation: ApolloLink.Operation): (result: ApolloLink.Result) => void {
  // Searches are too many, and are seldom asked twice.
  const isWorthKeeping = isSecureContext && isKept(operation.query) && !isSearch(operation);
  const keep = keeperOf(nameOf(operation));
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
  const lastAnswer = (): Promise<never> => readKept(nameOf(operation)) as Promise<never>;
  return cached ?? ((await (answer ? answer(variables as never, lastAnswer) : lastAnswer())) as Data | undefined);
}

/** Not after a write, which what is kept may contradict, nor for a later page, which it may be too short to have. */
function showsKeptAtOnce(operation: ApolloLink.Operation): boolean {
  const { client, query, variables } = operation;
  if (!isKeptOffline() || !OPENING_SCREENS.includes(location.pathname) || writesEnded.get() > 0) return false;
  return !variables['offset'] && !isSearch(operation) && !client.readQuery({ query, variables });
}

/** Answers a query from what is kept, at once or when the server is late or out of reach, and then from the server. */
export const offlineLink = new ApolloLink((operation, forward) => {
  if (operation.operationType !== OperationTypeNode.QUERY || operation.getContext().isQueued) return forward(operation);
  const keep = keeperFor(operation);

  return new Observable<ApolloLink.Result>((screen) => {
    let showing: Promise<boolean> | undefined;
    const after = (ms: number, run: () => void): void => {
      const timer = setTimeout(run, ms);
      screen.add(() => clearTimeout(timer));
    };
    const linger = (): void => after(LINGER_MS, () => (isCutOff(signal.get()) ? screen.complete() : linger()));
    const showKept = (): Promise<boolean> =>
      (showing ??= recall(operation).then((data) => {
        if (!data) return false;
        screen.next({ data });
        if (operation.getContext().settlesForKept) screen.complete();
        linger();
        return true;
      }));
    const fail = async (error: unknown): Promise<void> =>
      error instanceof ConnectionError && (await showKept()) ? screen.complete() : screen.error(error);

    if (!navigator.onLine && isKeptOffline()) return void fail(networkError());
    if (showsKeptAtOnce(operation)) void showKept();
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
