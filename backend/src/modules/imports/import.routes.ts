import { Type } from '@sinclair/typebox';
import { Exactly, type Route, route, WordingJson } from '../../platform/http/route';
import { english } from '../../platform/language';
import { undoImport } from './undo.service';

export const importRoutes: Route[] = [
  route({
    method: 'delete',
    path: '/imports/:id',
    summary: 'Undo an import',
    answer: Exactly({
      removed: Type.Integer(),
      restored: Type.Integer(),
      problems: Type.Array(Type.String()),
      problemMessages: Type.Array(WordingJson),
    }),
    handle: async (ctx, { param }) => {
      const { problems, ...counts } = await undoImport(ctx, param('id'));
      return { ...counts, problems: problems.map(english), problemMessages: problems };
    },
  }),
];
