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
import { QrCodeJson } from '../codes/qr-code.json';
import { codeUrl, loadSourceCodeId } from '../codes/qr-code.service';
import { CreateSourceInput, UpdateSourceInput } from './source.inputs';
import { SourceJson, sourceJson } from './source.json';
import { createSource, deleteSource, getSource, listSources, shareSource, updateSource } from './source.service';

export const sourceRoutes: Route[] = [
  route({
    method: 'post',
    path: '/sources',
    summary: 'Add a source',
    query: { collectionId: 'string' },
    body: CreateSourceInput,
    status: 201,
    answer: SourceJson,
    handle: async (ctx, { body }) => sourceJson(ctx, await createSource(ctx, body)),
  }),
  route({
    method: 'get',
    path: '/sources',
    summary: 'List sources',
    query: {
      search: 'string',
      type: 'string',
      sortBy: 'string',
      sortOrder: 'string',
      collectionId: 'string',
      ...PAGE_QUERY,
    },
    answer: Exactly({ sources: Type.Array(SourceJson), ...PAGE_JSON }),
    handle: async (ctx, { query }) => {
      const { items, countAll, limit, offset } = await listSources(
        ctx,
        unchecked({
          ...query,
          filter: query,
          sort: sortFromQuery(query),
        }),
      );
      const sources = await Promise.all(items.map((source) => sourceJson(ctx, source)));
      return { sources, total: await countAll(), limit, offset };
    },
  }),
  route({
    method: 'get',
    path: '/sources/:id',
    summary: 'Get a source',
    answer: SourceJson,
    handle: async (ctx, { param }) => sourceJson(ctx, await getSource(ctx, param('id'))),
  }),
  route({
    method: 'put',
    path: '/sources/:id',
    summary: 'Change a source',
    body: UpdateSourceInput,
    answer: SourceJson,
    handle: async (ctx, { param, body }) => sourceJson(ctx, await updateSource(ctx, param('id'), body)),
  }),
  route({
    method: 'delete',
    path: '/sources/:id',
    summary: 'Delete a source and keep its plants',
    answer: MessageJson,
    handle: async (ctx, { param }) => {
      await deleteSource(ctx, param('id'));
      return { message: 'Plant source deleted' };
    },
  }),
  route({
    method: 'post',
    path: '/sources/:id/qrcode',
    summary: "Make a source's QR code, or get the one that it has",
    mayCreate: true,
    answer: QrCodeJson,
    handle: async (ctx, { param, response }) => {
      const { source, isNew } = await shareSource(ctx, param('id'));
      if (isNew) response.status(201);
      const qrCodeId = await loadSourceCodeId(ctx, source.id);
      if (!qrCodeId) throw new Error('A shared source has no code');
      return { qrCodeId, url: codeUrl(ctx, 'source', qrCodeId) };
    },
  }),
];
