import type * as Types from '../../lib/schema.generated';

import { lazyQueryHook, mutationHook, queryHook } from '../../lib/operationHooks';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type GardenPageContentQueryVariables = Types.Exact<{
  limit: Types.Scalars['Int']['input'];
  offset: Types.Scalars['Int']['input'];
}>;


export type GardenPageContentQuery = { collection: { id: string, introduction: string | null, hasPublicMap: boolean }, locationPhotos: { total: number, items: Array<{ id: string, takenOn: string, caption: string | null, previewUrl: string, thumbnailUrl: string, isOnShow: boolean }> } };

export type UpdateGardenPageMutationVariables = Types.Exact<{
  input: Types.UpdateCollectionInput;
}>;


export type UpdateGardenPageMutation = { updateCollection: { id: string, introduction: string | null, hasPublicMap: boolean } };

export type PutPhotoOnShowMutationVariables = Types.Exact<{
  id: Types.Scalars['ID']['input'];
  isOnShow: Types.Scalars['Boolean']['input'];
}>;


export type PutPhotoOnShowMutation = { putPhotoOnShow: { id: string, isOnShow: boolean } };


export const GardenPageContentDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"GardenPageContent"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"limit"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"offset"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"collection"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"introduction"}},{"kind":"Field","name":{"kind":"Name","value":"hasPublicMap"}}]}},{"kind":"Field","name":{"kind":"Name","value":"locationPhotos"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"limit"},"value":{"kind":"Variable","name":{"kind":"Name","value":"limit"}}},{"kind":"Argument","name":{"kind":"Name","value":"offset"},"value":{"kind":"Variable","name":{"kind":"Name","value":"offset"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"total"}},{"kind":"Field","name":{"kind":"Name","value":"items"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"takenOn"}},{"kind":"Field","name":{"kind":"Name","value":"caption"}},{"kind":"Field","name":{"kind":"Name","value":"previewUrl"}},{"kind":"Field","name":{"kind":"Name","value":"thumbnailUrl"}},{"kind":"Field","name":{"kind":"Name","value":"isOnShow"}}]}}]}}]}}]} as unknown as DocumentNode<GardenPageContentQuery, GardenPageContentQueryVariables>;
export const UpdateGardenPageDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"UpdateGardenPage"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"UpdateCollectionInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"updateCollection"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"introduction"}},{"kind":"Field","name":{"kind":"Name","value":"hasPublicMap"}}]}}]}}]} as unknown as DocumentNode<UpdateGardenPageMutation, UpdateGardenPageMutationVariables>;
export const PutPhotoOnShowDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"PutPhotoOnShow"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"isOnShow"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Boolean"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"putPhotoOnShow"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}},{"kind":"Argument","name":{"kind":"Name","value":"isOnShow"},"value":{"kind":"Variable","name":{"kind":"Name","value":"isOnShow"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"isOnShow"}}]}}]}}]} as unknown as DocumentNode<PutPhotoOnShowMutation, PutPhotoOnShowMutationVariables>;
export const useGardenPageContentQuery = /* @__PURE__ */ queryHook(GardenPageContentDocument);
export const useGardenPageContentLazyQuery = /* @__PURE__ */ lazyQueryHook(GardenPageContentDocument);
export const useUpdateGardenPageMutation = /* @__PURE__ */ mutationHook(UpdateGardenPageDocument);
export const usePutPhotoOnShowMutation = /* @__PURE__ */ mutationHook(PutPhotoOnShowDocument);
