import { readListAddress } from '../../contract/list-address';
import type { Context } from '../../platform/context';
import { sql } from '../../platform/database/sql';
import { notFound } from '../../platform/errors';
import { readInput } from '../../platform/input';
import { operation } from '../../platform/operation';
import { PageArgs } from '../../platform/paging';
import { viewerOf } from '../accounts/viewer';
import { Collection } from '../collections/collection.entity';
import { describeColumns, type NamedColumn } from '../plants/column-names';
import { loadCells } from '../plants/columns';
import { plantsMatching } from '../plants/plant-filter';
import { fetchPlants } from '../plants/plant-order';
import { PlantListArgs } from '../plants/plant.inputs';
import { guessesOf } from '../visitor-pages/visitor.service';
import { PlantView } from './view.entity';
import { VIEW_NOT_FOUND } from './view.service';

export interface PublicList {
  name: string;
  columns: NamedColumn[];
  rows: Array<Array<string | null>>;
  total: number;
}

async function requirePublished(ctx: Context, token: string): Promise<PlantView> {
  await ctx.limiter.check(guessesOf(ctx));
  const view = /^[\w-]+$/.test(token) ? await ctx.db.findOneBy(PlantView, { token }) : null;
  if (!view) await ctx.limiter.spend(guessesOf(ctx));
  if (!view || (await ctx.db.existsBy(Collection, { id: view.collectionId, isPrivate: true })))
    throw notFound(VIEW_NOT_FOUND);
  return view;
}

/** A filter on a field that has been deleted shows nothing, since leaving it out would show every plant. */
export const lookUpList = operation(
  { access: 'anyone', input: PageArgs },
  async (visit, token: string, args: PageArgs): Promise<PublicList> => {
    const { name, address, collectionId, publicColumns, publisherId } = await requirePublished(visit, token);
    // "This year" is the publisher's.
    const viewer = publisherId && (await viewerOf(visit, publisherId));
    if (!viewer) throw notFound(VIEW_NOT_FOUND);
    const ctx = { ...visit, viewer, collectionId };

    const columns = await describeColumns(ctx, collectionId, publicColumns);
    const keys = columns.map(({ key }) => key);
    const { filter, sort: wanted } = readInput(PlantListArgs, readListAddress(address));
    // The order of a hidden column would give it away.
    const sort = keys.includes(wanted?.column ?? '') ? wanted : { column: keys[0] };
    const where = sql`plant.is_public AND ${await plantsMatching(ctx, filter)}`;
    const page = await fetchPlants(ctx, { collectionId, where, sort, countAll: undefined }, args);
    const ids = page.items.map(({ id }) => id);
    const cells = await loadCells(ctx, collectionId, ids, keys);
    return { name, columns, rows: ids.map((id) => cells.get(id) ?? []), total: await page.countAll() };
  },
);
