import type { CreatePlantInput, UpdatePlantInput, UpdatePlantsInput } from '../../lib/schema.generated';
import {
  type PlantDetailsFragment,
  useCreatePlantMutation,
  useDeletePlantsMutation,
  useUpdatePlantMutation,
  useUpdatePlantsMutation,
} from './plants.generated';

export function useCreatePlant(): (input: CreatePlantInput) => Promise<PlantDetailsFragment | undefined> {
  const [mutate] = useCreatePlantMutation();
  return async (input) => (await mutate({ variables: { input } })).data?.createPlant;
}

export function useUpdatePlant(): (id: string, input: UpdatePlantInput) => Promise<void> {
  const [mutate] = useUpdatePlantMutation();
  return async (id, input) => {
    await mutate({ variables: { id, input } });
  };
}

export function useUpdatePlants(): (ids: string[], input: UpdatePlantsInput) => Promise<void> {
  const [mutate] = useUpdatePlantsMutation();
  return async (ids, input) => {
    await mutate({ variables: { ids, input } });
  };
}

export function useDeletePlants(): (ids: string[]) => Promise<void> {
  const [mutate] = useDeletePlantsMutation();
  return async (ids) => {
    await mutate({ variables: { ids } });
  };
}
