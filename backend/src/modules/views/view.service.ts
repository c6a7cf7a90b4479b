import { IsNull } from 'typeorm';
import { GRID_LIMITS } from '../../contract/grid';
import { readListAddress } from '../../contract/list-address';
import { msg } from '../../contract/message';
import { hasRole, ownedRecords, requireRole } from '../../platform/access';
import type { AccountContext, Context } from '../../platform/context';
import { takeTurn } from '../../platform/database/transaction';
import { AppError, conflict, forbidden, invalid, notFound } from '../../platform/errors';
import { readInput } from '../../platform/input';
import { operation } from '../../platform/operation';
import { randomToken } from '../../platform/secrets';
import { confirmMaker } from '../accounts/grants';
import { Collection } from '../collections/collection.entity';
import { requireColumn } from '../plants/columns';
import { plantsMatching } from '../plants/plant-filter';
import { PlantListArgs } from '../plants/plant.inputs';
import { PlantView } from './view.entity';
import { CreateViewInput, PublishViewInput, UpdateViewInput } from './view.inputs';

export const VIEW_NOT_FOUND = msg('View not found');
const ownedViews = ownedRecords(PlantView, VIEW_NOT_FOUND);
const CHANGING = { access: 'account', writes: true, failure: msg('Failed to save the view') } as const;
const UNPUBLISHED = { token: null, publisherId: null };

/** Anyone changes their own, and an editor the collection's. */
async function viewToChange(ctx: AccountContext, id: string): Promise<PlantView> {
  await takeTurn(ctx, `views ${(await ownedViews.one(ctx, id, 'VIEWER')).collectionId}`);
  const view = await ownedViews.one(ctx, id, 'VIEWER');
  if (view.ownerId === null) return ownedViews.one(ctx, id, 'EDITOR');
  if (view.ownerId !== ctx.viewer.userId) throw notFound(VIEW_NOT_FOUND);
  return view;
}

async function saveView(
  ctx: AccountContext,
  view: PlantView,
  { isShared, ...changes }: UpdateViewInput,
): Promise<PlantView> {
  const { collectionId } = Object.assign(view, changes);
  if (isShared) requireRole(ctx, collectionId, 'EDITOR');
  if (isShared !== undefined) view.ownerId = isShared ? null : ctx.viewer.userId;
  if (view.token && view.ownerId) throw conflict(msg('A published view is for all members. Stop publishing it first'));
  if (changes.address) {
    await plantsMatching({ ...ctx, collectionId }, readInput(PlantListArgs, readListAddress(view.address)).filter);
  }

  const beside = await ctx.db.findBy(PlantView, { collectionId, ownerId: view.ownerId ?? IsNull() });
  const others = beside.filter(({ id }) => id !== view.id);
  if (others.some(({ name }) => name === view.name)) {
    const message = msg('There is already a view called {name}', { name: view.name });
    throw new AppError('CONFLICT', message, { fields: [{ path: 'name', message }] });
  }
  if (others.length >= GRID_LIMITS.views && others.length === beside.length) {
    throw conflict(msg('There can be at most {most} views. Delete one first', { most: GRID_LIMITS.views }));
  }
  return ctx.db.save(view);
}

export const listViews = operation(
  { access: 'VIEWER', failure: msg('Failed to load the views') },
  (ctx): Promise<PlantView[]> => {
    const { collectionId, viewer } = ctx;
    return ctx.db.find(PlantView, {
      where: [
        { collectionId, ownerId: IsNull() },
        { collectionId, ownerId: viewer.userId },
      ],
      order: { name: 'ASC', id: 'ASC' },
    });
  },
);

export const createView = operation(
  { ...CHANGING, access: 'VIEWER', input: CreateViewInput },
  async (ctx, { isShared, ...details }: CreateViewInput): Promise<PlantView> => {
    await takeTurn(ctx, `views ${ctx.collectionId}`);
    const view = ctx.db.create(PlantView, { ...UNPUBLISHED, collectionId: ctx.collectionId, publicColumns: [] });
    return saveView(ctx, view, { ...details, isShared: isShared === true });
  },
);

export const updateView = operation(
  { ...CHANGING, input: UpdateViewInput },
  async (ctx, id: string, changes: UpdateViewInput): Promise<PlantView> => {
    const view = await viewToChange(ctx, id);
    // Its filter decides which plants the public sees.
    if (view.token && ctx.viewer.sessionId === null)
      throw forbidden(msg('An API token cannot do this. Sign in instead'));
    return saveView(ctx, view, changes);
  },
);

export const deleteView = operation(CHANGING, async (ctx, id: string): Promise<string> => {
  const view = await viewToChange(ctx, id);
  await ctx.db.delete(PlantView, view.id);
  return view.id;
});

/** Publishing it again changes the columns and keeps the link. */
export const publishView = operation(
  { ...CHANGING, access: 'session', input: PublishViewInput },
  async (ctx, id: string, { columns }: PublishViewInput): Promise<PlantView> => {
    const publisherId = await confirmMaker(ctx);
    const view = await viewToChange(ctx, id);
    if (columns.length === 0) throw invalid('columns', msg('Choose at least one column'));
    for (const key of columns) await requireColumn(ctx, view.collectionId, key);
    if (await ctx.db.existsBy(Collection, { id: view.collectionId, isPrivate: true })) {
      throw conflict(
        msg('This collection is private, so nothing of it can be published. Its owner can change that under Sharing'),
      );
    }
    if (!view.token) Object.assign(view, { token: randomToken(), publisherId });
    view.publicColumns = columns;
    return saveView(ctx, view, { isShared: true });
  },
);

/** The link ends for good. */
export const unpublishView = operation(CHANGING, async (ctx, id: string): Promise<PlantView> =>
  ctx.db.save(Object.assign(await viewToChange(ctx, id), UNPUBLISHED)),
);

/** Only for those who could have published it. */
export function publicUrlOf(ctx: Context, { token, collectionId }: PlantView): string | null {
  const mayKnow = hasRole(ctx, collectionId, 'EDITOR') && ctx.viewer?.sessionId != null;
  return token && mayKnow ? `${ctx.config.publicUrl}/list/${token}` : null;
}
