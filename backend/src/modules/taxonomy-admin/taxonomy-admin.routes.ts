import { type Route, route } from '../../platform/http/route';
import { UpdateVarietyInput } from '../taxonomy/taxonomy.inputs';
import { VarietyJson, varietyJson } from '../taxonomy/taxonomy.json';
import { updateVariety } from './variety-edit.service';

export const taxonomyAdminRoutes: Route[] = [
  route({
    method: 'put',
    path: '/plant-varieties/:id',
    summary: 'Change a variety',
    body: UpdateVarietyInput,
    answer: VarietyJson,
    handle: async (ctx, { param, body }) => varietyJson(await updateVariety(ctx, param('id'), body)),
  }),
];
