import type { Taxon } from './ranks';
import * as operations from './taxonomy.generated';

interface TaxonChanges {
  rename: (names: Record<string, string | null>) => Promise<unknown>;
  move: (parentId: string) => Promise<unknown>;
  merge: (intoId: string) => Promise<unknown>;
  remove: () => Promise<unknown>;
}

export function useTaxonChanges({ id, rank }: Taxon): TaxonChanges {
  const [updateGenus] = operations.useAdminUpdateGenusMutation();
  const [updateSpecies] = operations.useAdminUpdateSpeciesMutation();
  const [updateVariety] = operations.useAdminUpdateVarietyMutation();
  const [moveVariety] = operations.useMoveVarietyMutation();
  const [mergeGenus] = operations.useMergeGenusMutation();
  const [mergeSpecies] = operations.useMergeSpeciesMutation();
  const [mergeVariety] = operations.useMergeVarietyMutation();
  const [deleteGenus] = operations.useDeleteGenusMutation();
  const [deleteSpecies] = operations.useDeleteSpeciesMutation();
  const [deleteVariety] = operations.useDeleteVarietyMutation();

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
