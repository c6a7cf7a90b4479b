import type * as Types from '../../lib/schema.generated';

import { lazyQueryHook, mutationHook, queryHook } from '../../lib/operationHooks';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type WeatherQueryVariables = Types.Exact<{ [key: string]: never; }>;


export type WeatherQuery = { isWeatherAvailable: boolean, weather: { latitude: number, longitude: number, fetchedAt: string | null, isCurrent: boolean, locationsOutside: number, frost: { night: string, lowestCelsius: number, unknown: number, tenderPlants: { total: number, items: Array<{ id: string, displayName: string }> } } | null } | null };

export type TurnWeatherOnMutationVariables = Types.Exact<{
  input: Types.WeatherSiteInput;
}>;


export type TurnWeatherOnMutation = { turnWeatherOn: { isCurrent: boolean } };

export type TurnWeatherOffMutationVariables = Types.Exact<{ [key: string]: never; }>;


export type TurnWeatherOffMutation = { turnWeatherOff: boolean };


export const WeatherDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Weather"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"isWeatherAvailable"}},{"kind":"Field","name":{"kind":"Name","value":"weather"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"latitude"}},{"kind":"Field","name":{"kind":"Name","value":"longitude"}},{"kind":"Field","name":{"kind":"Name","value":"fetchedAt"}},{"kind":"Field","name":{"kind":"Name","value":"isCurrent"}},{"kind":"Field","name":{"kind":"Name","value":"locationsOutside"}},{"kind":"Field","name":{"kind":"Name","value":"frost"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"night"}},{"kind":"Field","name":{"kind":"Name","value":"lowestCelsius"}},{"kind":"Field","name":{"kind":"Name","value":"unknown"}},{"kind":"Field","name":{"kind":"Name","value":"tenderPlants"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"total"}},{"kind":"Field","name":{"kind":"Name","value":"items"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"displayName"}}]}}]}}]}}]}}]}}]} as unknown as DocumentNode<WeatherQuery, WeatherQueryVariables>;
export const TurnWeatherOnDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"TurnWeatherOn"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"WeatherSiteInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"turnWeatherOn"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"isCurrent"}}]}}]}}]} as unknown as DocumentNode<TurnWeatherOnMutation, TurnWeatherOnMutationVariables>;
export const TurnWeatherOffDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"TurnWeatherOff"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"turnWeatherOff"}}]}}]} as unknown as DocumentNode<TurnWeatherOffMutation, TurnWeatherOffMutationVariables>;
export const useWeatherQuery = /* @__PURE__ */ queryHook(WeatherDocument);
export const useWeatherLazyQuery = /* @__PURE__ */ lazyQueryHook(WeatherDocument);
export const useTurnWeatherOnMutation = /* @__PURE__ */ mutationHook(TurnWeatherOnDocument);
export const useTurnWeatherOffMutation = /* @__PURE__ */ mutationHook(TurnWeatherOffDocument);
