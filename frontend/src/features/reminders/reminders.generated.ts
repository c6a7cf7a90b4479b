import type * as Types from '../../lib/schema.generated';

import { lazyQueryHook, mutationHook, queryHook } from '../../lib/operationHooks';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type RemindersQueryVariables = Types.Exact<{ [key: string]: never; }>;


export type RemindersQuery = { reminders: { feedCreatedAt: string | null, emailHour: number | null, onlyMine: boolean } };

export type RemindOnlyOfMineMutationVariables = Types.Exact<{
  onlyMine: Types.Scalars['Boolean']['input'];
}>;


export type RemindOnlyOfMineMutation = { remindOnlyOfMine: { onlyMine: boolean } };

export type CreateCalendarFeedMutationVariables = Types.Exact<{ [key: string]: never; }>;


export type CreateCalendarFeedMutation = { createCalendarFeed: { url: string } };

export type RevokeCalendarFeedMutationVariables = Types.Exact<{ [key: string]: never; }>;


export type RevokeCalendarFeedMutation = { revokeCalendarFeed: { feedCreatedAt: string | null } };

export type SetDailyEmailMutationVariables = Types.Exact<{
  hour?: Types.InputMaybe<Types.Scalars['Int']['input']>;
}>;


export type SetDailyEmailMutation = { setDailyEmail: { emailHour: number | null } };


export const RemindersDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Reminders"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"reminders"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"feedCreatedAt"}},{"kind":"Field","name":{"kind":"Name","value":"emailHour"}},{"kind":"Field","name":{"kind":"Name","value":"onlyMine"}}]}}]}}]} as unknown as DocumentNode<RemindersQuery, RemindersQueryVariables>;
export const RemindOnlyOfMineDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"RemindOnlyOfMine"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"onlyMine"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Boolean"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"remindOnlyOfMine"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"onlyMine"},"value":{"kind":"Variable","name":{"kind":"Name","value":"onlyMine"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"onlyMine"}}]}}]}}]} as unknown as DocumentNode<RemindOnlyOfMineMutation, RemindOnlyOfMineMutationVariables>;
export const CreateCalendarFeedDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CreateCalendarFeed"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"createCalendarFeed"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"url"}}]}}]}}]} as unknown as DocumentNode<CreateCalendarFeedMutation, CreateCalendarFeedMutationVariables>;
export const RevokeCalendarFeedDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"RevokeCalendarFeed"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"revokeCalendarFeed"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"feedCreatedAt"}}]}}]}}]} as unknown as DocumentNode<RevokeCalendarFeedMutation, RevokeCalendarFeedMutationVariables>;
export const SetDailyEmailDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"SetDailyEmail"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"hour"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"setDailyEmail"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"hour"},"value":{"kind":"Variable","name":{"kind":"Name","value":"hour"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"emailHour"}}]}}]}}]} as unknown as DocumentNode<SetDailyEmailMutation, SetDailyEmailMutationVariables>;
export const useRemindersQuery = /* @__PURE__ */ queryHook(RemindersDocument);
export const useRemindersLazyQuery = /* @__PURE__ */ lazyQueryHook(RemindersDocument);
export const useRemindOnlyOfMineMutation = /* @__PURE__ */ mutationHook(RemindOnlyOfMineDocument);
export const useCreateCalendarFeedMutation = /* @__PURE__ */ mutationHook(CreateCalendarFeedDocument);
export const useRevokeCalendarFeedMutation = /* @__PURE__ */ mutationHook(RevokeCalendarFeedDocument);
export const useSetDailyEmailMutation = /* @__PURE__ */ mutationHook(SetDailyEmailDocument);
