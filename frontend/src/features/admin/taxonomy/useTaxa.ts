import { type Rank, type Taxon, taxonOfVariety } from './ranks';
import {
  type AdminSpeciesQueryVariables,
  useAdminGeneraQuery,
  useAdminSpeciesQuery,
  useAdminVarietiesQuery,
} from './taxonomy.generated';

interface Taxa {
  page: { items: Taxon[]; total: number } | undefined;
  query: { data?: unknown; error?: unknown; loading: boolean; refetch: () => unknown };
}

function pageOf<Item>(
  page: { items: Item[]; total: number } | undefined,
  toTaxon: (item: Item) => Taxon,
): Taxa['page'] {
  return page && { total: page.total, items: page.items.map(toTaxon) };
}

/** One page of one rank. The last page stays until the next has come. */
export function useTaxa(rank: Rank, variables: AdminSpeciesQueryVariables): Taxa {
  const { search, limit, offset } = variables;
  const genera = useAdminGeneraQuery({ variables: { search, limit, offset }, skip: rank !== 'genus' });
  const species = useAdminSpeciesQuery({ variables, skip: rank !== 'species' });
  const varieties = useAdminVarietiesQuery({ variables, skip: rank !== 'variety' });

  switch (rank) {
    case 'genus':
      return {
        query: genera,
        page: pageOf((genera.data ?? genera.previousData)?.genera, ({ id, name, family }) => ({
          id,
          rank,
          name: { genus: name, species: '' },
          note: family,
          names: { name, family: family ?? '' },
        })),
      };
    case 'species':
      return {
        query: species,
        page: pageOf((species.data ?? species.previousData)?.species, ({ id, name, genus }) => ({
          id,
          rank,
          name: { genus: genus.name, species: name },
          note: genus.family,
          names: { name },
        })),
      };
    case 'variety':
      return {
        query: varieties,
        page: pageOf((varieties.data ?? varieties.previousData)?.varieties, taxonOfVariety),
      };
  }
}
