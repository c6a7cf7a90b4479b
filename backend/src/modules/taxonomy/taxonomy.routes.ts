import { Type } from '@sinclair/typebox';
import type { Response } from 'express';
import { PAGE_SIZE } from '../../contract/limits';
import { Exactly, PAGE_QUERY, type Route, route, unchecked } from '../../platform/http/route';
import { CreateGenusInput, CreateSpeciesInput, CreateVarietyInput } from './taxonomy.inputs';
import { GenusJson, genusJson, SpeciesJson, speciesJson, VarietyJson, varietyJson } from './taxonomy.json';
import { type Added, createGenus, createSpecies, createVariety, listGenera, listSpecies } from './taxonomy.service';
import { searchVarieties } from './variety-search';

function announced<T>(response: Response, { taxon, isNew }: Added<T>): T {
  if (isNew) response.status(201);
  return taxon;
}

const addVariety = (path: string, summary: string): Route =>
  route({
    method: 'post',
    path,
    summary,
    body: CreateVarietyInput,
    mayCreate: true,
    answer: VarietyJson,
    handle: async (ctx, { body, response }) =>
      varietyJson(announced(response, await createVariety(ctx, { refuseExisting: false }, body))),
  });

export const taxonomyRoutes: Route[] = [
  route({
    method: 'get',
    path: '/plant-varieties/search',
    summary: 'Search varieties, likeliest first',
    query: { query: 'string', growthPattern: 'string', tags: 'list', ...PAGE_QUERY },
    answer: Exactly({ varieties: Type.Array(VarietyJson) }),
    handle: async (ctx, { query }) => {
      const page = await searchVarieties(
        ctx,
        unchecked({
          limit: PAGE_SIZE.picker,
          ...query,
          search: query.query,
          filter: query,
        }),
      );
      return { varieties: page.items.map(varietyJson) };
    },
  }),
  addVariety('/plant-varieties', 'Add a variety to a species'),
  addVariety('/plant-varieties/complete', 'Add a variety with its genus and species'),
  route({
    method: 'get',
    path: '/genera',
    summary: 'Search genera',
    query: { name: 'string', search: 'string', ...PAGE_QUERY },
    answer: Exactly({ genera: Type.Array(GenusJson) }),
    handle: async (ctx, { query }) => {
      const page = await listGenera(ctx, unchecked({ limit: PAGE_SIZE.picker, search: query.name, ...query }));
      return { genera: page.items.map(genusJson) };
    },
  }),
  route({
    method: 'post',
    path: '/genera',
    summary: 'Add a genus',
    body: CreateGenusInput,
    mayCreate: true,
    answer: GenusJson,
    handle: async (ctx, { body, response }) => genusJson(announced(response, await createGenus(ctx, body))),
  }),
  route({
    method: 'get',
    path: '/species',
    summary: 'List species, each with its genus',
    query: { genus_id: 'string', include_genus: 'boolean', search: 'string', ...PAGE_QUERY },
    answer: Exactly({ species: Type.Array(SpeciesJson), total: Type.Integer() }),
    handle: async (ctx, { query }) => {
      const page = await listSpecies(ctx, unchecked({ limit: PAGE_SIZE.max, ...query, genusId: query.genus_id }));
      return { species: page.items.map(speciesJson), total: await page.countAll() };
    },
  }),
  route({
    method: 'post',
    path: '/species',
    summary: 'Add a species',
    body: CreateSpeciesInput,
    mayCreate: true,
    answer: SpeciesJson,
    handle: async (ctx, { body, response }) => speciesJson(announced(response, await createSpecies(ctx, body))),
  }),
];
