import { isAtLeast, type Role } from '@contract/roles';
import { useEffect } from 'react';
import { type CollectionNameFragment, useMyCollectionsQuery } from './collection.generated';
import { openCollection, OWN_COLLECTION, useSession } from './session';

interface Collections {
  all: CollectionNameFragment[];
  /** Undefined until the list has loaded. */
  open: CollectionNameFragment | undefined;
}

export function useCollections(): Collections {
  const { collectionId } = useSession();
  const { data, previousData } = useMyCollectionsQuery();
  const all = (data ?? previousData)?.collections ?? [];
  return { all, open: all.find(({ id, isHome }) => (collectionId ? id === collectionId : isHome)) };
}

/** A member is offered nothing that they cannot do. Everyone owns their home collection. */
export function useHasRole(needed: Role): boolean {
  const { collectionId } = useSession();
  const { open } = useCollections();
  return !collectionId || isAtLeast(open?.role, needed);
}

export const useCanEdit = (): boolean => useHasRole('EDITOR');
export const useCanCare = (): boolean => useHasRole('CARER');

export const switchCollection = ({ id, isHome }: Pick<CollectionNameFragment, 'id' | 'isHome'>): void =>
  openCollection(isHome ? OWN_COLLECTION : id);

/** A scanned label or a link may lead into another of the gardener's collections. This opens that one. */
export function useFollowCollection(collectionId: string | undefined): void {
  const { all, open } = useCollections();
  const target = open?.id === collectionId ? undefined : all.find(({ id }) => id === collectionId);
  useEffect(() => {
    if (target) switchCollection(target);
  }, [target]);
}
