// Nothing is stored on the device unless its query says so: `query Journal(…) @kept { … }`.
import type { DocumentNode, HttpLink } from '@apollo/client';
import { getMainDefinition } from '@apollo/client/utilities';

export const isKept = (query: DocumentNode): boolean =>
  getMainDefinition(query).directives?.some(({ name }) => name.value === 'kept') ?? false;

/** The server does not know the mark. */
export const printForServer: HttpLink.Options['print'] = (query, print) => print(query).replace(' @kept', '');
