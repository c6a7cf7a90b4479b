import { withFieldValue } from '../../contract/fields';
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

export const TOO_MANY_VALUES = msg('A plant can have at most {most} values of its own', {
  most: MAX_COUNT.extraFields,
});

/** All of them or none. */
export const updatePlants = operation(
  { access: 'account', writes: true, input: UpdatePlantsInput, failure: FAILED.updatePlant },
  async (ctx, ids: string[], { addTags, removeTags, fieldValues, ...changes }: UpdatePlantsInput): Promise<Plant[]> => {
    const plants = await ownedPlants.all(ctx, readInput(PlantIdsInput, { ids }).ids, 'EDITOR');
    for (const collectionId of new Set(plants.map((plant) => plant.collectionId))) {
      await checkPlantDetails(ctx, collectionId, changes);
    }
    const planted = changes.plantedAbout === undefined ? {} : { plantedDate: null };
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
      for (const { name, value } of fieldValues ?? [])
        plant.extraFields = withFieldValue(plant.extraFields, name, value ?? null);
      if (plant.extraFields.length > MAX_COUNT.extraFields) throw invalid('fieldValues', TOO_MANY_VALUES);
      Object.assign(plant, changes, planted, { tags });
    }
    await savePlants(ctx, plants);
    return plants;
  },
);
