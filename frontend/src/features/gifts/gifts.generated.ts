import type * as Types from '../../lib/schema.generated';

import { lazyQueryHook, mutationHook, queryHook } from '../../lib/operationHooks';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type ForebearsFragment = { displayName: string, botanicalName: string | null, plantedDate: string | null, handedOnDate: string | null };

export type PlantGiftsQueryVariables = Types.Exact<{
  id: Types.Scalars['ID']['input'];
}>;


export type PlantGiftsQuery = { plant: { id: string, descent: Array<{ displayName: string, botanicalName: string | null, plantedDate: string | null, handedOnDate: string | null }>, gifts: Array<{ id: string, displayName: string, publicUrl: string, createdAt: string, claimedAt: string | null }> } | null };

export type GiftOfferQueryVariables = Types.Exact<{
  qrCodeId: Types.Scalars['ID']['input'];
}>;


export type GiftOfferQuery = { giftOffer: { displayName: string, sourceName: string | null, collectionId: string | null, plantId: string | null, variety: { id: string, primaryCommonName: string, localName: string, plantType: string | null, subspecies: string | null, cultivarName: string | null, species: { id: string, name: string, genus: { id: string, name: string, family: string | null } } } | null } };

export type CreateGiftMutationVariables = Types.Exact<{
  plantId: Types.Scalars['ID']['input'];
}>;


export type CreateGiftMutation = { createGift: { id: string } };

export type WithdrawGiftMutationVariables = Types.Exact<{
  id: Types.Scalars['ID']['input'];
}>;


export type WithdrawGiftMutation = { withdrawGift: string };

export type ClaimGiftMutationVariables = Types.Exact<{
  qrCodeId: Types.Scalars['ID']['input'];
  collectionId?: Types.InputMaybe<Types.Scalars['ID']['input']>;
}>;


export type ClaimGiftMutation = { claimGift: { id: string } };

export const ForebearsFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Forebears"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Forebear"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"displayName"}},{"kind":"Field","name":{"kind":"Name","value":"botanicalName"}},{"kind":"Field","name":{"kind":"Name","value":"plantedDate"}},{"kind":"Field","name":{"kind":"Name","value":"handedOnDate"}}]}}]} as unknown as DocumentNode<ForebearsFragment, unknown>;
export const PlantGiftsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"PlantGifts"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"directives":[{"kind":"Directive","name":{"kind":"Name","value":"kept"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"plant"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"descent"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Forebears"}}]}},{"kind":"Field","name":{"kind":"Name","value":"gifts"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"displayName"}},{"kind":"Field","name":{"kind":"Name","value":"publicUrl"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"claimedAt"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Forebears"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Forebear"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"displayName"}},{"kind":"Field","name":{"kind":"Name","value":"botanicalName"}},{"kind":"Field","name":{"kind":"Name","value":"plantedDate"}},{"kind":"Field","name":{"kind":"Name","value":"handedOnDate"}}]}}]} as unknown as DocumentNode<PlantGiftsQuery, PlantGiftsQueryVariables>;
export const GiftOfferDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"GiftOffer"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"qrCodeId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"giftOffer"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"qrCodeId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"qrCodeId"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"displayName"}},{"kind":"Field","name":{"kind":"Name","value":"sourceName"}},{"kind":"Field","name":{"kind":"Name","value":"collectionId"}},{"kind":"Field","name":{"kind":"Name","value":"plantId"}},{"kind":"Field","name":{"kind":"Name","value":"variety"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"VarietyName"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"SpeciesName"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Species"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"genus"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"family"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"VarietyName"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PlantVariety"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"primaryCommonName"}},{"kind":"Field","name":{"kind":"Name","value":"localName"}},{"kind":"Field","name":{"kind":"Name","value":"plantType"}},{"kind":"Field","name":{"kind":"Name","value":"subspecies"}},{"kind":"Field","name":{"kind":"Name","value":"cultivarName"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"SpeciesName"}}]}}]}}]} as unknown as DocumentNode<GiftOfferQuery, GiftOfferQueryVariables>;
export const CreateGiftDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CreateGift"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"plantId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"createGift"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"plantId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"plantId"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<CreateGiftMutation, CreateGiftMutationVariables>;
export const WithdrawGiftDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"WithdrawGift"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"withdrawGift"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}]}]}}]} as unknown as DocumentNode<WithdrawGiftMutation, WithdrawGiftMutationVariables>;
export const ClaimGiftDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"ClaimGift"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"qrCodeId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"collectionId"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"claimGift"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"qrCodeId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"qrCodeId"}}},{"kind":"Argument","name":{"kind":"Name","value":"collectionId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"collectionId"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<ClaimGiftMutation, ClaimGiftMutationVariables>;
export const usePlantGiftsQuery = /* @__PURE__ */ queryHook(PlantGiftsDocument);
export const usePlantGiftsLazyQuery = /* @__PURE__ */ lazyQueryHook(PlantGiftsDocument);
export const useGiftOfferQuery = /* @__PURE__ */ queryHook(GiftOfferDocument);
export const useGiftOfferLazyQuery = /* @__PURE__ */ lazyQueryHook(GiftOfferDocument);
export const useCreateGiftMutation = /* @__PURE__ */ mutationHook(CreateGiftDocument);
export const useWithdrawGiftMutation = /* @__PURE__ */ mutationHook(WithdrawGiftDocument);
export const useClaimGiftMutation = /* @__PURE__ */ mutationHook(ClaimGiftDocument);
