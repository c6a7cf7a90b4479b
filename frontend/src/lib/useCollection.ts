import { useEffect } from 'react';
import { type CollectionNameFragment, useMyCollectionsQuery } from './collection.generated';
import { openCollection, useSession } from './session';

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

/** False for a viewer, who is offered nothing that they cannot do. Everyone owns their home collection. */
export function useCanEdit(): boolean {
  const { collectionId } = useSession();
  const { open } = useCollections();
  return !collectionId || (open !== undefined && open.role !== 'VIEWER');
}

export const switchCollection = ({ id, isHome }: Pick<CollectionNameFragment, 'id' | 'isHome'>): void =>
  openCollection(isHome ? undefined : id);

/** A scanned label or a link may lead into another of the gardener's collections. This opens that one. */
export function useFollowCollection(collectionId: string | undefined): void {
  const { all, open } = useCollections();
  const target = open?.id === collectionId ? undefined : all.find(({ id }) => id === collectionId);
  useEffect(() => {
    if (target) switchCollection(target);
  }, [target]);
}
