import type { OperationVariables, TypedDocumentNode } from '@apollo/client';
import { skipToken, type SkipToken, useLazyQuery, useMutation, useQuery } from '@apollo/client/react';
import { useEffect } from 'react';
import { renew } from './freshness';
import { retainQuery } from './retention';

// The generated files make their hooks with these three.

type States = 'empty' | 'complete' | 'streaming';

/** The options may be left out only if the query has no required variable. */
type QueryArguments<Data, Variables extends OperationVariables> =
  Record<string, never> extends Variables
    ? [options?: useQuery.Options<Data, Variables> | SkipToken]
    : [options: useQuery.Options<Data, Variables> | SkipToken];

export function queryHook<Data, Variables extends OperationVariables>(
  document: TypedDocumentNode<Data, Variables>,
): (...options: QueryArguments<Data, Variables>) => useQuery.Result<Data, Variables, States, Partial<Variables>> {
  return function useOperation(...args) {
    const result = useQuery<Data, Variables>(document, ...args);
    const [options] = args;
    const isSkipped = options === skipToken || options?.skip === true;
    const { client, observable, variables } = result;
    useEffect(() => {
      if (isSkipped) return undefined;
      if (!observable.getCurrentResult().loading) void renew(client, observable);
      return retainQuery(client, observable);
    }, [client, observable, variables, isSkipped]);
    return result;
  };
}

export function lazyQueryHook<Data, Variables extends OperationVariables>(
  document: TypedDocumentNode<Data, Variables>,
): (options?: useLazyQuery.Options<Data, Variables>) => useLazyQuery.ResultTuple<Data, Variables, States> {
  return function useOperation(options) {
    return useLazyQuery(document, options);
  };
}

/** Variables are given to the mutate function, where the checker can insist on the required ones. */
export const mutationHook = <Data, Variables extends OperationVariables>(
  document: TypedDocumentNode<Data, Variables>,
) =>
  // The return type is inferred, since Apollo does not export it.
  function useOperation(options?: Omit<useMutation.Options<Data, Variables>, 'variables'>) {
    return useMutation(document, options);
  };
