import { readCodeId } from '../../contract/codes';
import { msg } from '../../contract/message';
import { FAILED } from '../../contract/messages';
import { inOwnCollections } from '../../platform/access';
import { askedRecords } from '../../platform/database/records';
import { prepared, sql } from '../../platform/database/sql';
import { conflict, notFound } from '../../platform/errors';
import { operation } from '../../platform/operation';
import type { Page } from '../../platform/paging';
import { moveToBin } from '../bin/move-to-bin';
import { addPlant } from './add-plant';
import { plantsMatching, rememberedCount, tallyMatching } from './plant-filter';
import { checkPlantDetails, latestToday, refuseOwnAncestor } from './plant-links';
import { takeNumbers } from './plant-numbers';
import { fetchPlants } from './plant-order';
import { ownedPlants, savePlants } from './plant-store';
import { Plant } from './plant.entity';
import { CreatePlantInput, PlantIdsInput, PlantListArgs, UpdatePlantInput } from './plant.inputs';
import { refuseFutureDates, withOnePlanted } from './planting-dates';

export const listPlants = operation(
  { access: 'VIEWER', input: PlantListArgs, failure: FAILED.listPlants },
  async (ctx, args: PlantListArgs): Promise<Page<Plant>> => {
    const { filter, sort } = args;
    const where = await plantsMatching(ctx, filter);
    const countAll = tallyMatching(ctx, filter) ?? rememberedCount(ctx, filter, where);
    return fetchPlants(ctx, { collectionId: ctx.collectionId, where, sort, countAll }, args);
  },
);

export const getPlant = operation({ access: 'account', failure: FAILED.getPlant }, (ctx, id: string): Promise<Plant> =>
  ownedPlants.asked(ctx, id),
);

export const getPlantByCode = operation(
  { access: 'account', failure: FAILED.getPlant },
  async (ctx, text: string): Promise<Plant> => {
    const labelled = sql`id = (SELECT plant_id FROM qr_code WHERE id = ${readCodeId(text)})`;
    const [plant] = await askedRecords(ctx, Plant, prepared(sql`WHERE ${labelled} AND ${inOwnCollections(ctx)}`));
    if (!plant) throw notFound(msg('Plant not found'));
    return plant;
  },
);

export const createPlant = operation(
  { access: 'EDITOR', writes: 'manual', input: CreatePlantInput, failure: FAILED.createPlant },
  (ctx, input: CreatePlantInput): Promise<Plant> => {
    refuseFutureDates(withOnePlanted(input), () => latestToday(ctx));
    return addPlant(ctx, input);
  },
);

export const updatePlant = operation(
  { access: 'account', writes: true, input: UpdatePlantInput, failure: FAILED.updatePlant },
  async (ctx, id: string, { expectedVersion, ...changes }: UpdatePlantInput): Promise<Plant> => {
    const plant = await ownedPlants.one(ctx, id, 'EDITOR');
    if (expectedVersion && expectedVersion !== plant.version) {
      throw conflict(msg('Someone has changed this plant since you opened it'));
    }

    await checkPlantDetails(ctx, plant.collectionId, withOnePlanted(changes), plant);
    if (changes.parentId && changes.parentId !== plant.parentId) await refuseOwnAncestor(ctx, plant, changes.parentId);

    if (changes.number === null) [changes.number] = await takeNumbers(ctx, plant.collectionId, 1);
    if (changes.tags === null) changes.tags = [];
    if (changes.formerNames === null) changes.formerNames = [];
    if (changes.extraFields === null) changes.extraFields = [];
    await savePlants(ctx, [Object.assign(plant, changes)]);
    return plant;
  },
);

/** All of them or none. Their offspring stay, and their codes lead nowhere until they are restored. */
export const deletePlants = operation(
  { access: 'account', writes: true, input: PlantIdsInput, failure: FAILED.deletePlant },
  async (ctx, input: PlantIdsInput): Promise<string[]> => {
    const plants = await ownedPlants.all(ctx, input.ids, 'EDITOR');
    const ids = plants.map((plant) => plant.id);
    await moveToBin(ctx, Plant, ids);
    return ids;
  },
);
