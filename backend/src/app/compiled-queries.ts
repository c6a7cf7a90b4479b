import type { ApolloServerOptionsWithGateway } from '@apollo/server';
import {
  type DocumentNode,
  execute,
  type ExecutionResult,
  GraphQLError,
  type GraphQLSchema,
  Kind,
  type SelectionSetNode,
} from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';
import type { Context } from '../platform/context';
import { withinBudget } from './metered-fields';

type Gateway = ApolloServerOptionsWithGateway<Context>['gateway'];
type Executor = NonNullable<Awaited<ReturnType<Gateway['load']>>['executor']>;

/** Compiling holds up the server, and anyone may send a query. The web app's largest has a quarter of this. */
const MOST_COMPILED = 300;

/**
 * Whether it is small even with each fragment written out wherever it is used, and has no `@skip` or `@include`:
 * graphql-jit answers a skipped field where two selections of its parent are merged.
 */
function suitsCompiling({ definitions }: DocumentNode): boolean {
  const fragments = definitions.filter((definition) => definition.kind === Kind.FRAGMENT_DEFINITION);
  const waiting = definitions.flatMap((each) => (each.kind === Kind.OPERATION_DEFINITION ? [each.selectionSet] : []));
  let size = 0;
  for (const { selections } of waiting) {
    if ((size += selections.length) > MOST_COMPILED) return false;
    for (const selection of selections) {
      if (selection.directives?.length) return false;
      const inner: SelectionSetNode | undefined =
        selection.kind === Kind.FRAGMENT_SPREAD
          ? fragments.find((fragment) => fragment.name.value === selection.name.value)?.selectionSet
          : selection.selectionSet;
      if (inner) waiting.push(inner);
    }
  }
  return true;
}

/** graphql-jit's errors only look like graphql-js's, and Apollo would hide their path and cause. */
function asGraphQLError({ message, path, originalError, locations }: GraphQLError): GraphQLError {
  return Object.assign(new GraphQLError(message, { path, originalError }), { locations });
}

/** Runs each query as a function that graphql-jit wrote for it. Apollo takes another executor only from a "gateway". */
export function compilingGateway(schema: GraphQLSchema): Gateway {
  const compiled = new LRUCache<string, CompiledQuery | false>({ max: 200 });

  const run: Executor = async ({ document, queryHash, request, context }): Promise<ExecutionResult> => {
    const { operationName, variables } = request;
    const key = `${queryHash} ${operationName}`;
    let query = compiled.get(key);
    if (query === undefined) {
      const attempt = suitsCompiling(document) && compileQuery(schema, document, operationName ?? undefined);
      compiled.set(key, (query = attempt && isCompiledQuery(attempt) && attempt));
    }
    const result = query && (await query.query(undefined, context, variables ?? {}));
    if (result && result.data !== undefined) return { data: result.data, errors: result.errors?.map(asGraphQLError) };
    // With no `data` nothing has run, and graphql-js words the refusal as Apollo expects it.
    return execute({ schema, document, operationName, variableValues: variables, contextValue: context });
  };

  const executor: Executor = (request) => withinBudget(request.context as Context, () => run(request));

  return {
    load: () => Promise.resolve({ executor }),
    onSchemaLoadOrUpdate(announce): () => void {
      announce({ apiSchema: schema, coreSupergraphSdl: '' });
      return () => undefined;
    },
    stop: () => Promise.resolve(),
  };
}
