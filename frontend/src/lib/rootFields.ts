import type { DocumentNode } from '@apollo/client';
import { getMainDefinition } from '@apollo/client/utilities';
import { type FieldNode, Kind } from 'graphql';
import type { Query } from './schema.generated';

export type RootFieldName = keyof Query;

export interface AskedQuery {
  query: DocumentNode;
  variables: Record<string, unknown>;
}

export const rootSelectionsOf = (query: DocumentNode): FieldNode[] =>
  getMainDefinition(query).selectionSet.selections.filter((selection) => selection.kind === Kind.FIELD);

export const rootFieldsOf = (query: DocumentNode): RootFieldName[] =>
  rootSelectionsOf(query).map(({ name }) => name.value as RootFieldName);

export const operationNameOf = (query: DocumentNode): string | undefined => getMainDefinition(query).name?.value;
