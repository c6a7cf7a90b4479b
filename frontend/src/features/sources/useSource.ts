import { skipToken } from '@apollo/client/react';
import { type SourceNameFragment, useSourceByIdQuery } from './sources.generated';

/** The source named in an address, once it has loaded. */
export function useSource(id: string | undefined): SourceNameFragment | null {
  const { data } = useSourceByIdQuery(id ? { variables: { id } } : skipToken);
  return id ? (data?.source ?? null) : null;
}
