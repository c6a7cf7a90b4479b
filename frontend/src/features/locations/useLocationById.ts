import { skipToken } from '@apollo/client/react';
import { type LocationNameFragment, useLocationByIdQuery } from './locations.generated';

/** The location named in an address, once it has loaded. */
export function useLocationById(id: string | undefined): LocationNameFragment | null {
  const { data } = useLocationByIdQuery(id ? { variables: { id } } : skipToken);
  return id ? (data?.location ?? null) : null;
}
