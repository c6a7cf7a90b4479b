import { type ApolloClient, ApolloLink, type DocumentNode, type OperationVariables } from '@apollo/client';
import { canonicalStringify, getMainDefinition } from '@apollo/client/utilities';
import { Kind, OperationTypeNode, valueFromASTUntyped } from 'graphql';
import { tap } from 'rxjs';

// Apollo's cache never ages by itself. This file gives each root field of it a clock.
const STALE_AFTER_MS = 5 * 60_000;
const FORGET_AFTER_MS = 10 * 60_000;

interface RootField {
  fieldName: string;
  args: Record<string, unknown>;
  fetchedAt?: number;
  watchers: number;
  forgetTimer?: ReturnType<typeof setTimeout>;
}

const knownFields = new WeakMap<ApolloClient, Map<string, RootField>>();

const keyOf = ({ fieldName, args }: RootField): string => `${fieldName}(${canonicalStringify(args)})`;

function rootFields(client: ApolloClient, query: DocumentNode, variables: OperationVariables): RootField[] {
  const known = knownFields.get(client) ?? new Map<string, RootField>();
  knownFields.set(client, known);

  const definition = getMainDefinition(query);
  const values = { ...variables };
  for (const { variable, defaultValue } of definition.variableDefinitions ?? []) {
    if (defaultValue && values[variable.name.value] === undefined) {
      values[variable.name.value] = valueFromASTUntyped(defaultValue);
    }
  }

  return definition.selectionSet.selections
    .filter((selection) => selection.kind === Kind.FIELD)
    .map(({ name, arguments: args = [] }) => {
      const fresh: RootField = {
        fieldName: name.value,
        args: Object.fromEntries(args.map((arg) => [arg.name.value, valueFromASTUntyped(arg.value, values)])),
        watchers: 0,
      };
      const field = known.get(keyOf(fresh)) ?? fresh;
      known.set(keyOf(field), field);
      return field;
    });
}

function forgetWhenUnused(client: ApolloClient, field: RootField): void {
  clearTimeout(field.forgetTimer);
  if (field.watchers > 0) return;
  field.forgetTimer = setTimeout(() => {
    knownFields.get(client)?.delete(keyOf(field));
    const { fieldName, args } = field;
    client.cache.evict(Object.keys(args).length > 0 ? { fieldName, args } : { fieldName });
    client.cache.gc();
  }, FORGET_AFTER_MS);
}

/** Notes when each root field was last answered. */
export const freshnessLink = new ApolloLink((operation, forward) =>
  forward(operation).pipe(
    tap((result) => {
      if (operation.operationType !== OperationTypeNode.QUERY || result.errors) return;
      for (const field of rootFields(operation.client, operation.query, operation.variables)) {
        field.fetchedAt = Date.now();
        forgetWhenUnused(operation.client, field);
      }
    }),
  ),
);

/** Keeps a query's data while it is on screen, and renews it in the background if it is stale. Returns the release. */
export function retainQuery(client: ApolloClient, query: DocumentNode, variables: OperationVariables): () => void {
  const fields = rootFields(client, query, variables);
  const watch = (change: number): void => {
    for (const field of fields) {
      field.watchers += change;
      forgetWhenUnused(client, field);
    }
  };
  watch(1);

  // A field never fetched may still be answered from the cache, by a record that came in a list of unknown age.
  if (fields.some(({ fetchedAt = 0 }) => Date.now() - fetchedAt >= STALE_AFTER_MS)) {
    const isCached = client.readQuery({ query, variables }) !== null;
    // If this fails, the screen keeps what it has.
    if (isCached) client.query({ query, variables, fetchPolicy: 'network-only' }).catch(() => undefined);
  }
  return () => watch(-1);
}
