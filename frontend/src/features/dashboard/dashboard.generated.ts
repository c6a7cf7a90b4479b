import type * as Types from '../../lib/schema.generated';

import { lazyQueryHook, queryHook } from '../../lib/operationHooks';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type CollectionFiguresQueryVariables = Types.Exact<{ [key: string]: never; }>;


export type CollectionFiguresQuery = { collectionSummary: { plantCount: number, varietyCount: number, speciesCount: number, genusCount: number, sourceCount: number, byStatus: Array<{ label: string, count: number }>, byType: Array<{ label: string, count: number }>, addedByMonth: Array<{ label: string, count: number }> } };


export const CollectionFiguresDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"CollectionFigures"},"directives":[{"kind":"Directive","name":{"kind":"Name","value":"kept"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"collectionSummary"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"living"},"value":{"kind":"BooleanValue","value":true}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"plantCount"}},{"kind":"Field","name":{"kind":"Name","value":"varietyCount"}},{"kind":"Field","name":{"kind":"Name","value":"speciesCount"}},{"kind":"Field","name":{"kind":"Name","value":"genusCount"}},{"kind":"Field","name":{"kind":"Name","value":"sourceCount"}},{"kind":"Field","name":{"kind":"Name","value":"byStatus"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"label"}},{"kind":"Field","name":{"kind":"Name","value":"count"}}]}},{"kind":"Field","name":{"kind":"Name","value":"byType"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"label"}},{"kind":"Field","name":{"kind":"Name","value":"count"}}]}},{"kind":"Field","name":{"kind":"Name","value":"addedByMonth"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"label"}},{"kind":"Field","name":{"kind":"Name","value":"count"}}]}}]}}]}}]} as unknown as DocumentNode<CollectionFiguresQuery, CollectionFiguresQueryVariables>;
export const useCollectionFiguresQuery = /* @__PURE__ */ queryHook(CollectionFiguresDocument);
export const useCollectionFiguresLazyQuery = /* @__PURE__ */ lazyQueryHook(CollectionFiguresDocument);
