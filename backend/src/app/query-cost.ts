import type { ApolloServerPlugin, GraphQLRequestListener } from '@apollo/server';
import {
  getNamedType,
  getNullableType,
  GraphQLError,
  isLeafType,
  isListType,
  type OperationDefinitionNode,
} from 'graphql';
import { type ComplexityEstimatorArgs, getComplexity } from 'graphql-query-complexity';
import { LRUCache } from 'lru-cache';
import { PAGE_SIZE } from '../contract/limits';
import type { Context } from '../platform/context';

export const MAX_DEPTH = 12;
export const MAX_TOKENS = 10_000;
const MAX_COST = 100_000;

/** A root field costs a statement or more, where a nested one is batched. */
const ROOT_FIELD_COST = 500;
/** What a list with no `limit` is taken to hold. */
const UNPAGED_LENGTH = 5;

function estimate({ type, field, args, childComplexity }: ComplexityEstimatorArgs): number {
  const own = type.name === 'Query' || type.name === 'Mutation' ? ROOT_FIELD_COST : 1;
  if (field.args.some((arg) => arg.name === 'limit')) {
    const limit: unknown = args.limit;
    const length = typeof limit === 'number' ? Math.min(Math.max(limit, 1), PAGE_SIZE.max) : PAGE_SIZE.default;
    return own + length * childComplexity;
  }
  const isUnpaged = isListType(getNullableType(field.type)) && !isLeafType(getNamedType(field.type));
  return own + childComplexity * (isUnpaged && field.name !== 'items' ? UNPAGED_LENGTH : 1);
}

const costs = new LRUCache<string, number>({ maxSize: 500_000, sizeCalculation: (_, key): number => key.length });

/** Only a number can be a `limit`, and only a flag can skip a field. Left out, either falls back on its default. */
function variablesThatCount(operation: OperationDefinitionNode, variables: Record<string, unknown> = {}): unknown[] {
  return (operation.variableDefinitions ?? []).map(({ variable }) => {
    const value = variables[variable.name.value];
    return typeof value === 'number' || typeof value === 'boolean' ? value : typeof value;
  });
}

/** Refuses, before anything runs, a query that could return too many fields. */
export const limitQueryCost: ApolloServerPlugin<Context> = {
  requestDidStart: (): Promise<GraphQLRequestListener<Context>> =>
    Promise.resolve({
      didResolveOperation({ schema, document, queryHash, request, operation }): Promise<void> {
        if (!operation) return Promise.resolve();
        const { variables, operationName } = request;
        const key = JSON.stringify([queryHash, operationName, variablesThatCount(operation, variables)]);
        try {
          const cost =
            costs.get(key) ??
            getComplexity({ schema, query: document, variables, operationName, estimators: [estimate] });
          costs.set(key, cost);
          if (cost <= MAX_COST) return Promise.resolve();
          return refuse('TOO_LARGE', `This query costs ${cost}, and the limit is ${MAX_COST}. Ask for less at once`);
        } catch (error) {
          // Variables of the wrong type, or fragments that multiply without end.
          if (error instanceof GraphQLError) return refuse('BAD_USER_INPUT', error.message);
          throw error;
        }
      },
    }),
};

function refuse(code: string, message: string): Promise<never> {
  return Promise.reject(new GraphQLError(message, { extensions: { code, http: { status: 400 } } }));
}
