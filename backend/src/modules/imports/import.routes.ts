import { Type } from '@sinclair/typebox';
import { Exactly, type Route, route } from '../../platform/http/route';
import { undoImport } from './undo.service';

export const importRoutes: Route[] = [
  route({
    method: 'delete',
    path: '/imports/:id',
    summary: 'Undo an import',
    answer: Exactly({ removed: Type.Integer(), restored: Type.Integer(), problems: Type.Array(Type.String()) }),
    handle: (ctx, { param }) => undoImport(ctx, param('id')),
  }),
];
