import type * as Types from '../../../lib/schema.generated';

import { lazyQueryHook, queryHook } from '../../../lib/operationHooks';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type DiagnosesQueryVariables = Types.Exact<{
  time?: Types.InputMaybe<Types.Scalars['DateTime']['input']>;
}>;


export type DiagnosesQuery = { diagnoses: Array<{ subject: import('@contract/message').Message, verdict: Types.Verdict, wording: import('@contract/message').Message }> };


export const DiagnosesDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Diagnoses"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"time"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"DateTime"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"diagnoses"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"time"},"value":{"kind":"Variable","name":{"kind":"Name","value":"time"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"subject"}},{"kind":"Field","name":{"kind":"Name","value":"verdict"}},{"kind":"Field","name":{"kind":"Name","value":"wording"}}]}}]}}]} as unknown as DocumentNode<DiagnosesQuery, DiagnosesQueryVariables>;
export const useDiagnosesQuery = /* @__PURE__ */ queryHook(DiagnosesDocument);
export const useDiagnosesLazyQuery = /* @__PURE__ */ lazyQueryHook(DiagnosesDocument);
