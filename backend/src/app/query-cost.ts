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
import { MAX_COUNT, PAGE_SIZE } from '../contract/limits';
import { msg } from '../contract/message';
import type { Context } from '../platform/context';
import type { ErrorCode } from '../platform/errors';
import { english } from '../platform/language';

export const MAX_DEPTH = 12;
export const MAX_TOKENS = 10_000;
const MAX_COST = 100_000;

/** A root field costs a statement or more, where a nested one is batched. */
const ROOT_FIELD_COST = 500;
/** What a list with no `limit` is taken to hold. */
const UNPAGED_LENGTH = 5;

/** Leaves room for two whole bulk actions in a request. More are refused before the first has written anything. */
const NAMED_RECORD_COST = (0.4 * MAX_COST) / MAX_COUNT.bulkIds;

/** The length of the longest list of ids in some arguments. */
function recordsNamedIn(value: unknown, name = ''): number {
  if (Array.isArray(value)) return /ids$/i.test(name) ? value.length : 0;
  if (typeof value !== 'object' || value === null) return 0;
  return Math.max(0, ...Object.entries(value).map(([key, inner]) => recordsNamedIn(inner, key)));
}

function ownCost({ type, args }: ComplexityEstimatorArgs): number {
  if (type.name === 'Mutation') return Math.max(ROOT_FIELD_COST, recordsNamedIn(args) * NAMED_RECORD_COST);
  return type.name === 'Query' ? ROOT_FIELD_COST : 1;
}

function estimate(asked: ComplexityEstimatorArgs): number {
  const { field, args, childComplexity } = asked;
  const own = ownCost(asked);
  if (field.args.some((arg) => arg.name === 'limit')) {
    const limit: unknown = args.limit;
    const length = typeof limit === 'number' ? Math.min(Math.max(limit, 1), PAGE_SIZE.max) : PAGE_SIZE.default;
    return own + length * childComplexity;
  }
  const isUnpaged = isListType(getNullableType(field.type)) && !isLeafType(getNamedType(field.type));
  return own + childComplexity * (isUnpaged && field.name !== 'items' ? UNPAGED_LENGTH : 1);
}

const costs = new LRUCache<string, number>({ maxSize: 500_000, sizeCalculation: (_, key): number => key.length });

/** Only a number can be a `limit`, only a flag can skip a field, and only a list can name records. */
function variablesThatCount(operation: OperationDefinitionNode, variables: Record<string, unknown> = {}): unknown[] {
  return (operation.variableDefinitions ?? []).map(({ variable }) => {
    const value = variables[variable.name.value];
    return typeof value === 'number' || typeof value === 'boolean'
      ? value
      : [typeof value, recordsNamedIn(value, 'ids')];
  });
}

/** Refuses, before anything runs, a query that is sure to be too large. */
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
          const wording = msg('This query costs {cost}, and the limit is {most}. Ask for less at once', {
            cost,
            most: MAX_COST,
          });
          return refuse(english(wording), { code: 'TOO_LARGE', ...wording });
        } catch (error) {
          // Variables of the wrong type, or fragments that multiply without end.
          if (error instanceof GraphQLError) return refuse(error.message, { code: 'BAD_USER_INPUT' });
          throw error;
        }
      },
    }),
};

function refuse(message: string, extensions: { code: ErrorCode }): Promise<never> {
  return Promise.reject(new GraphQLError(message, { extensions: { ...extensions, http: { status: 400 } } }));
}
