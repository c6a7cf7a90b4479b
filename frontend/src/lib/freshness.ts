// When a screen asks the server again. It always shows what it has meanwhile.
import {
  type ApolloClient,
  ApolloLink,
  CombinedGraphQLErrors,
  type ObservableQuery,
  type OperationVariables,
} from '@apollo/client';
import { canonicalStringify } from '@apollo/client/utilities';
import { OperationTypeNode } from 'graphql';
import { startWith, Subject, switchMap, take, tap } from 'rxjs';
import { mayPass } from './errors';
import { type AskedQuery, operationNameOf, type RootFieldName, rootFieldsOf } from './rootFields';
import { onSessionChange } from './session';
import { createStore } from './store';
import { hasUnsavedWork, SCREEN } from './unsavedWork';
import { writesEnded } from './writes';

/** Nobody else's doings in the garden change these. */
const SLOW_TO_CHANGE: RootFieldName[] = ['genera', 'species', 'varieties', 'variety', 'badges', 'myBadges'];
const SLOW_FRESH_MS = 5 * 60_000;
/** So that the parts of a screen that appear one after another do not each ask again. */
const FRESH_MS = 1000;

const answers = new Map<string, { at: number; afterWrites: number }>();
onSessionChange(() => answers.clear());

/** How many of this page's writes the screens are known to show. */
const writesShown = createStore(0);

/** Makes each query that is on its way start again, since its answer would be out of date or will never come. */
export const askAgain = new Subject<void>();
writesEnded.subscribe(() => askAgain.next());

const keyOf = (name: string | undefined, variables: object): string => `${name} ${canonicalStringify(variables)}`;

export const freshnessLink = new ApolloLink((operation, forward) => {
  if (operation.operationType !== OperationTypeNode.QUERY) return forward(operation);
  return askAgain.pipe(
    startWith(undefined),
    switchMap(() => forward(operation)),
    take(1),
    tap(() => {
      const key = keyOf(operation.operationName, operation.variables);
      answers.set(key, { at: Date.now(), afterWrites: writesEnded.get() });
    }),
  );
});

function isStale({ query, variables }: AskedQuery): boolean {
  const answer = answers.get(keyOf(operationNameOf(query), variables));
  if (answer?.afterWrites !== writesEnded.get()) return true;
  const isSlow = rootFieldsOf(query).every((name) => SLOW_TO_CHANGE.includes(name));
  return Date.now() - answer.at >= (isSlow ? SLOW_FRESH_MS : FRESH_MS);
}

/** Asks again behind the screen, if the answer is stale. Gives false if it still is. */
export async function renew<Data, Variables extends OperationVariables>(
  client: ApolloClient,
  shown: ObservableQuery<Data, Variables>,
): Promise<boolean> {
  const { query, variables, options } = shown;
  if (options.fetchPolicy === 'no-cache') return true;
  const hasFailed = shown.getCurrentResult().error !== undefined;
  if (!hasFailed && !isStale(shown)) return true;
  try {
    await (hasFailed ? shown.refetch() : client.query({ query, variables, fetchPolicy: 'network-only' }));
    return answers.get(keyOf(operationNameOf(query), variables))?.afterWrites === writesEnded.get();
  } catch (error) {
    if (mayPass(error)) return false;
    // A screen that says "not found" would take an open form with it. Saving that form says so too.
    if (hasUnsavedWork(SCREEN)) return false;
    // What it showed has gone, or is no longer theirs to see. Only its own request can tell the screen so.
    if (!hasFailed && CombinedGraphQLErrors.is(error) && shown.hasObservers())
      await shown.refetch().catch(() => undefined);
    return true;
  }
}

/** Renews every query on screen, or only those that read one of some fields. */
export async function renewShown(client: ApolloClient, only?: RootFieldName[]): Promise<void> {
  const writes = writesEnded.get();
  const shown = [...client.getObservableQueries('active')].filter(
    ({ query }) => !only || rootFieldsOf(query).some((name) => only.includes(name)),
  );
  const renewed = await Promise.all(shown.map((each) => renew(client, each)));
  if (!only && renewed.every(Boolean) && writes > writesShown.get()) writesShown.set(writes);
}

/** Resolves once the screens show all that has been written so far. With no signal, that may be a long time. */
export function writesAreShown(): Promise<void> {
  const wanted = writesEnded.get();
  return new Promise((resolve) => {
    const check = (): void => {
      if (writesShown.get() < wanted) return;
      stop();
      resolve();
    };
    const stop = writesShown.subscribe(check);
    check();
  });
}
