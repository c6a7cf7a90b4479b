import { Type } from '@sinclair/typebox';
import {
  Exactly,
  MessageJson,
  PAGE_JSON,
  PAGE_QUERY,
  type Route,
  route,
  sortFromQuery,
  unchecked,
} from '../../platform/http/route';
import { readListAddress } from '../../contract/list-address';
import { QrCodeJson } from '../codes/qr-code.json';
import { codeUrl } from '../codes/qr-code.service';
import { qrCodeIdOf } from './plant-store';
import { CreatePlantInput, type PlantListArgs, UpdatePlantInput } from './plant.inputs';
import { PlantJson, plantJson } from './plant.json';
import { createPlant, deletePlants, getPlant, listPlants, updatePlant } from './plant.service';

/** The filters and order of `my-plants`, which other routes share. */
export const PLANT_QUERY = {
  search: 'string',
  sourceId: 'string',
  plantVarietyId: 'string',
  locationId: 'string',
  parentId: 'string',
  statuses: 'list',
  tag: 'string',
  plantType: 'string',
  toxicToPets: 'boolean',
  sortBy: 'string',
  sortOrder: 'string',
  collectionId: 'string',
} as const;

function plantArgsFromQuery(query: Record<string, unknown>): PlantListArgs {
  return unchecked({ ...query, filter: query, sort: sortFromQuery(query, { DISPLAY_NAME: 'NAME' }) });
}

/** `view` is the query of an address of My Plants, and takes the place of the other filters. */
export const plantsToExport = (query: Record<string, unknown>): PlantListArgs =>
  typeof query['view'] === 'string' ? readListAddress(query['view']) : plantArgsFromQuery(query);

export const plantRoutes: Route[] = [
  route({
    method: 'post',
    path: '/plants',
    summary: 'Add a plant',
    query: { collectionId: 'string' },
    body: CreatePlantInput,
    status: 201,
    answer: PlantJson,
    handle: async (ctx, { body }) => plantJson(ctx, await createPlant(ctx, body)),
  }),
  route({
    method: 'get',
    path: '/plants/my-plants',
    summary: 'List plants',
    query: { ...PLANT_QUERY, ...PAGE_QUERY },
    answer: Exactly({ plants: Type.Array(PlantJson), ...PAGE_JSON }),
    handle: async (ctx, { query }) => {
      const { items, countAll, limit, offset } = await listPlants(ctx, plantArgsFromQuery(query));
      const plants = await Promise.all(items.map((plant) => plantJson(ctx, plant)));
      return { plants, total: await countAll(), limit, offset };
    },
  }),
  route({
    method: 'get',
    path: '/plants/:id',
    summary: 'Get a plant',
    answer: PlantJson,
    handle: async (ctx, { param }) => plantJson(ctx, await getPlant(ctx, param('id'))),
  }),
  route({
    method: 'put',
    path: '/plants/:id',
    summary: 'Change a plant',
    body: UpdatePlantInput,
    answer: PlantJson,
    handle: async (ctx, { param, body }) => plantJson(ctx, await updatePlant(ctx, param('id'), body)),
  }),
  route({
    method: 'delete',
    path: '/plants/:id',
    summary: 'Delete a plant',
    answer: MessageJson,
    handle: async (ctx, { param }) => {
      await deletePlants(ctx, { ids: [param('id')] });
      return { message: 'Plant deleted' };
    },
  }),
  route({
    method: 'get',
    path: '/plants/:id/qrcode',
    summary: "Get a plant's QR code",
    answer: QrCodeJson,
    handle: async (ctx, { param }) => {
      const qrCodeId = await qrCodeIdOf(ctx, (await getPlant(ctx, param('id'))).id);
      return { qrCodeId, url: codeUrl(ctx, 'plant', qrCodeId) };
    },
  }),
];
