import { evictEntity, evictPlantFields } from '../../lib/cache';
import type { CreatePlantInput, UpdatePlantInput, UpdatePlantsInput } from '../../lib/schema.generated';
import { evictFamilies, evictPlantLists } from './plantCache';
import {
  type PlantDetailsFragment,
  useCreatePlantMutation,
  useDeletePlantsMutation,
  useUpdatePlantMutation,
  useUpdatePlantsMutation,
} from './plants.generated';

// Each mutation with its effect on the cache. All of them reject when the server refuses.

export function useCreatePlant(): (input: CreatePlantInput) => Promise<PlantDetailsFragment | undefined> {
  const [mutate] = useCreatePlantMutation({ update: evictPlantLists });
  return async (input) => (await mutate({ variables: { input } })).data?.createPlant;
}

export function useUpdatePlant(): (id: string, input: UpdatePlantInput) => Promise<void> {
  const [mutate] = useUpdatePlantMutation();
  return async (id, input) => {
    await mutate({
      variables: { id, input },
      update: (cache) => {
        cache.evict({ id: cache.identify({ __typename: 'Plant', id }), fieldName: 'badges' });
        evictPlantLists(cache);
      },
    });
  };
}

export function useUpdatePlants(): (ids: string[], input: UpdatePlantsInput) => Promise<void> {
  const [mutate] = useUpdatePlantsMutation({
    update: (cache) => {
      evictPlantFields(cache, 'badges');
      evictPlantLists(cache);
    },
  });
  return async (ids, input) => {
    await mutate({ variables: { ids, input } });
  };
}

export function useDeletePlants(): (ids: string[]) => Promise<void> {
  const [mutate] = useDeletePlantsMutation();
  return async (ids) => {
    await mutate({
      variables: { ids },
      update: (cache) => {
        for (const id of ids) evictEntity(cache, 'Plant', id);
        evictFamilies(cache);
        evictPlantLists(cache);
      },
    });
  };
}
