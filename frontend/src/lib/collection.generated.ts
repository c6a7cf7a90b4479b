import type * as Types from './schema.generated';

import { lazyQueryHook, queryHook } from './operationHooks';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type CollectionNameFragment = { id: string, name: string, role: Types.Role, isHome: boolean, isPrivate: boolean, growsFromSeed: boolean };

export type MyCollectionsQueryVariables = Types.Exact<{ [key: string]: never; }>;


export type MyCollectionsQuery = { collections: Array<{ opensFirst: boolean, id: string, name: string, role: Types.Role, isHome: boolean, isPrivate: boolean, growsFromSeed: boolean }> };

export const CollectionNameFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"CollectionName"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Collection"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"isHome"}},{"kind":"Field","name":{"kind":"Name","value":"isPrivate"}},{"kind":"Field","name":{"kind":"Name","value":"growsFromSeed"}}]}}]} as unknown as DocumentNode<CollectionNameFragment, unknown>;
export const MyCollectionsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"MyCollections"},"directives":[{"kind":"Directive","name":{"kind":"Name","value":"kept"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"collections"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"CollectionName"}},{"kind":"Field","name":{"kind":"Name","value":"opensFirst"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"CollectionName"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Collection"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"isHome"}},{"kind":"Field","name":{"kind":"Name","value":"isPrivate"}},{"kind":"Field","name":{"kind":"Name","value":"growsFromSeed"}}]}}]} as unknown as DocumentNode<MyCollectionsQuery, MyCollectionsQueryVariables>;
export const useMyCollectionsQuery = /* @__PURE__ */ queryHook(MyCollectionsDocument);
export const useMyCollectionsLazyQuery = /* @__PURE__ */ lazyQueryHook(MyCollectionsDocument);
