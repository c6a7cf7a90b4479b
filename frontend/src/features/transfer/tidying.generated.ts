import type * as Types from '../../lib/schema.generated';

import { lazyQueryHook, mutationHook, queryHook } from '../../lib/operationHooks';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type UntidyNamesQueryVariables = Types.Exact<{ [key: string]: never; }>;


export type UntidyNamesQuery = { untidyNames: Array<{ text: string, plants: number, candidates: Array<{ genus: string, species: string, subspecies: string | null, cultivar: string | null, commonName: string, isNew: boolean }> }> };

export type AlikePlacesQueryVariables = Types.Exact<{ [key: string]: never; }>;


export type AlikePlacesQuery = { alikeSources: Array<Array<{ id: string, name: string, plants: number }>>, alikeLocations: Array<Array<{ id: string, name: string, plants: number }>> };

export type AnswerNamesMutationVariables = Types.Exact<{
  input: Types.AnswerNamesInput;
}>;


export type AnswerNamesMutation = { answerNames: number };

export type MergeSourcesMutationVariables = Types.Exact<{
  input: Types.MergePlacesInput;
}>;


export type MergeSourcesMutation = { mergeSources: { id: string } };

export type MergeLocationsMutationVariables = Types.Exact<{
  input: Types.MergePlacesInput;
}>;


export type MergeLocationsMutation = { mergeLocations: { id: string } };


export const UntidyNamesDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"UntidyNames"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"untidyNames"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"text"}},{"kind":"Field","name":{"kind":"Name","value":"plants"}},{"kind":"Field","name":{"kind":"Name","value":"candidates"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Candidate"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Candidate"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"NameCandidate"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"genus"}},{"kind":"Field","name":{"kind":"Name","value":"species"}},{"kind":"Field","name":{"kind":"Name","value":"subspecies"}},{"kind":"Field","name":{"kind":"Name","value":"cultivar"}},{"kind":"Field","name":{"kind":"Name","value":"commonName"}},{"kind":"Field","name":{"kind":"Name","value":"isNew"}}]}}]} as unknown as DocumentNode<UntidyNamesQuery, UntidyNamesQueryVariables>;
export const AlikePlacesDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"AlikePlaces"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"alikeSources"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"plants"}}]}},{"kind":"Field","name":{"kind":"Name","value":"alikeLocations"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"plants"}}]}}]}}]} as unknown as DocumentNode<AlikePlacesQuery, AlikePlacesQueryVariables>;
export const AnswerNamesDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"AnswerNames"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"AnswerNamesInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"answerNames"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}]}]}}]} as unknown as DocumentNode<AnswerNamesMutation, AnswerNamesMutationVariables>;
export const MergeSourcesDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"MergeSources"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"MergePlacesInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"mergeSources"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<MergeSourcesMutation, MergeSourcesMutationVariables>;
export const MergeLocationsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"MergeLocations"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"MergePlacesInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"mergeLocations"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<MergeLocationsMutation, MergeLocationsMutationVariables>;
export const useUntidyNamesQuery = /* @__PURE__ */ queryHook(UntidyNamesDocument);
export const useUntidyNamesLazyQuery = /* @__PURE__ */ lazyQueryHook(UntidyNamesDocument);
export const useAlikePlacesQuery = /* @__PURE__ */ queryHook(AlikePlacesDocument);
export const useAlikePlacesLazyQuery = /* @__PURE__ */ lazyQueryHook(AlikePlacesDocument);
export const useAnswerNamesMutation = /* @__PURE__ */ mutationHook(AnswerNamesDocument);
export const useMergeSourcesMutation = /* @__PURE__ */ mutationHook(MergeSourcesDocument);
export const useMergeLocationsMutation = /* @__PURE__ */ mutationHook(MergeLocationsDocument);
