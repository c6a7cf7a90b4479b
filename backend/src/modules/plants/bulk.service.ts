import { MAX_COUNT } from '../../contract/limits';
import { msg } from '../../contract/message';
import { FAILED } from '../../contract/messages';
import { invalid } from '../../platform/errors';
import { readInput } from '../../platform/input';
import { operation } from '../../platform/operation';
import { UpdatePlantsInput } from './bulk.inputs';
import { checkPlantDetails } from './plant-links';
import { ownedPlants, savePlants } from './plant-store';
import type { Plant } from './plant.entity';
import { PlantIdsInput } from './plant.inputs';

/** All of them or none. */
export const updatePlants = operation(
  { access: 'account', writes: true, input: UpdatePlantsInput, failure: FAILED.updatePlant },
  async (ctx, ids: string[], { addTags, removeTags, ...changes }: UpdatePlantsInput): Promise<Plant[]> => {
    const plants = await ownedPlants.all(ctx, readInput(PlantIdsInput, { ids }).ids, 'EDITOR');
    for (const collectionId of new Set(plants.map((plant) => plant.collectionId))) {
      await checkPlantDetails(ctx, collectionId, changes);
    }
    for (const plant of plants) {
      const tags = [...new Set([...plant.tags, ...(addTags ?? [])])].filter((tag) => !removeTags?.includes(tag));
      if (tags.length > MAX_COUNT.tags) {
        throw invalid(
          'addTags',
          msg('{name} would have more than {most, plural, one {# tag} other {# tags}}', {
            name: plant.displayName,
            most: MAX_COUNT.tags,
          }),
        );
      }
      Object.assign(plant, changes, { tags });
    }
    await savePlants(ctx, plants);
    return plants;
  },
);
