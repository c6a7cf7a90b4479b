import type { ApolloCache } from '@apollo/client';
import { evictFields } from '../../../lib/cache';
import type { Taxon } from './ranks';
import * as operations from './taxonomy.generated';

interface TaxonChanges {
  rename: (names: Record<string, string | null>) => Promise<unknown>;
  move: (parentId: string) => Promise<unknown>;
  merge: (intoId: string) => Promise<unknown>;
  remove: () => Promise<unknown>;
}

/** A change to one taxon can reach any name on any screen, so everything that shows one is fetched afresh. */
function update(cache: ApolloCache): void {
  evictFields(cache, 'genera', 'species', 'varieties', 'variety', 'plants', 'plant', 'collectionSummary', 'myBadges');
  cache.gc();
}

export function useTaxonChanges({ id, rank }: Taxon): TaxonChanges {
  const [updateGenus] = operations.useAdminUpdateGenusMutation({ update });
  const [updateSpecies] = operations.useAdminUpdateSpeciesMutation({ update });
  const [updateVariety] = operations.useAdminUpdateVarietyMutation({ update });
  const [moveVariety] = operations.useMoveVarietyMutation({ update });
  const [mergeGenus] = operations.useMergeGenusMutation({ update });
  const [mergeSpecies] = operations.useMergeSpeciesMutation({ update });
  const [mergeVariety] = operations.useMergeVarietyMutation({ update });
  const [deleteGenus] = operations.useDeleteGenusMutation({ update });
  const [deleteSpecies] = operations.useDeleteSpeciesMutation({ update });
  const [deleteVariety] = operations.useDeleteVarietyMutation({ update });

  return {
    rename: (input) =>
      ({ genus: updateGenus, species: updateSpecies, variety: updateVariety })[rank]({ variables: { id, input } }),
    move: (parentId) =>
      rank === 'variety'
        ? moveVariety({ variables: { id, speciesId: parentId } })
        : updateSpecies({ variables: { id, input: { genusId: parentId } } }),
    merge: (intoId) =>
      ({ genus: mergeGenus, species: mergeSpecies, variety: mergeVariety })[rank]({ variables: { id, intoId } }),
    remove: () => ({ genus: deleteGenus, species: deleteSpecies, variety: deleteVariety })[rank]({ variables: { id } }),
  };
}
