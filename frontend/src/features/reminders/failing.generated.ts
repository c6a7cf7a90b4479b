import type * as Types from '../../lib/schema.generated';

import { lazyQueryHook, queryHook } from '../../lib/operationHooks';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type FailingChannelsQueryVariables = Types.Exact<{ [key: string]: never; }>;


export type FailingChannelsQuery = { channels: Array<{ id: string, isFailing: boolean }> };


export const FailingChannelsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"FailingChannels"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"channels"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"isFailing"}}]}}]}}]} as unknown as DocumentNode<FailingChannelsQuery, FailingChannelsQueryVariables>;
export const useFailingChannelsQuery = /* @__PURE__ */ queryHook(FailingChannelsDocument);
export const useFailingChannelsLazyQuery = /* @__PURE__ */ lazyQueryHook(FailingChannelsDocument);
