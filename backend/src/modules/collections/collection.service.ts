import { In } from 'typeorm';
import type { CollectionContext } from '../../platform/context';
import { operation } from '../../platform/operation';
import { newCodeId } from '../codes/qr-code.service';
import { Collection } from './collection.entity';
import { UpdateCollectionInput } from './collection.inputs';

export const MANAGING = { access: 'OWNER', writes: true, inPerson: true } as const;

export const collectionOf = (ctx: CollectionContext): Promise<Collection> =>
  ctx.db.findOneByOrFail(Collection, { id: ctx.collectionId });

export const getCollection = operation({ access: 'VIEWER' }, collectionOf);

export const listCollections = operation({ access: 'account' }, async (ctx): Promise<Collection[]> => {
  const all = await ctx.db.find(Collection, {
    where: { id: In([...ctx.viewer.roles.keys()]) },
    order: { name: 'ASC' },
  });
  const isHome = (collection: Collection): number => Number(collection.id === ctx.viewer.homeCollectionId);
  return all.sort((a, b) => isHome(b) - isHome(a));
});

export const updateCollection = operation(
  { ...MANAGING, input: UpdateCollectionInput },
  async (ctx, changes: UpdateCollectionInput): Promise<Collection> => {
    const { id, publicId } = await collectionOf(ctx);
    // The address is kept when the page is turned off, since a sign at the gate may carry it.
    await ctx.db.update(Collection, id, {
      ...changes,
      publicId: publicId ?? (changes.hasPublicPage ? newCodeId() : null),
    });
    return collectionOf(ctx);
  },
);
