import { Any, IsNull } from 'typeorm';
import { groupBy } from '../../contract/groups';
import { MAX_LENGTH } from '../../contract/limits';
import { msg } from '../../contract/message';
import { foldText, unusedName } from '../../contract/text';
import { ownedRecords } from '../../platform/access';
import type { AccountContext, Context } from '../../platform/context';
import { updateAll } from '../../platform/database/bulk';
import { firstRow, sql } from '../../platform/database/sql';
import { takeTurn } from '../../platform/database/transaction';
import { AppError, invalid } from '../../platform/errors';
import { loader, loaderById } from '../../platform/loaders';
import { operation } from '../../platform/operation';
import { loadPage, type Page, SearchArgs, sliceOf } from '../../platform/paging';
import { moveToBin } from '../bin/move-to-bin';
import { readAssignee } from '../collections/member.service';
import { findLocations, locationAndInside, locationsAround, refuseTooDeep } from './location-tree';
import { Location } from './location.entity';
import { CreateLocationInput, UpdateLocationInput } from './location.inputs';

export const ownedLocations = ownedRecords(Location, msg('Location not found'));
export const loadLocation = loaderById(Location);

export const loadInnerLocations = loader(async (ctx, ids) => {
  const inner = await ctx.db.find(Location, { where: { parentId: Any(ids) }, order: { name: 'ASC', id: 'ASC' } });
  return groupBy(inner, (location) => location.parentId ?? '');
});

export const listLocations = operation(
  { access: 'VIEWER', input: SearchArgs, failure: msg('Failed to load locations') },
  async (ctx, args: SearchArgs): Promise<Page<Location>> => {
    const { search } = args;
    return loadPage(ctx, sliceOf(await findLocations(ctx, ctx.collectionId, search ?? ''), args), loadLocation);
  },
);

export const getLocation = operation(
  { access: 'account', failure: msg('Failed to load the location') },
  (ctx, id: string): Promise<Location> => ownedLocations.asked(ctx, id),
);

/** Two changes that are each harmless could close a ring together. */
const awaitTurn = (ctx: Context, collectionId: string): Promise<void> => takeTurn(ctx, `locations ${collectionId}`);

/** Takes the collection's turn before the row's lock, so that two writers never wait for each other. */
export async function locationToChange(ctx: AccountContext, id: string): Promise<Location> {
  await awaitTurn(ctx, (await ownedLocations.one(ctx, id, 'VIEWER')).collectionId);
  return ownedLocations.one(ctx, id, 'EDITOR');
}

async function neighboursOf(ctx: Context, { id, collectionId, parentId }: Location): Promise<Location[]> {
  const there = await ctx.db.findBy(Location, { collectionId, parentId: parentId ?? IsNull() });
  return there.filter((other) => other.id !== id);
}

/** Not a constraint, since release 0.1 could store two of one name together. */
async function refuseTwin(ctx: Context, location: Location): Promise<void> {
  const twin = (await neighboursOf(ctx, location)).find(({ name }) => foldText(name) === foldText(location.name));
  if (!twin) return;
  const message = msg('There is already a location called {name} here', { name: twin.name });
  throw new AppError('CONFLICT', message, { fields: [{ path: 'name', message }] });
}

export const createLocation = operation(
  { access: 'EDITOR', writes: true, input: CreateLocationInput, failure: msg('Failed to add the location') },
  async (ctx, { parentId, ...details }: CreateLocationInput): Promise<Location> => {
    const { collectionId } = ctx;
    await awaitTurn(ctx, collectionId);
    const parent = parentId ? await ownedLocations.within(ctx, parentId, collectionId) : undefined;
    if (parent) await refuseTooDeep(ctx, parent.id);
    const location = ctx.db.create(Location, {
      ...details,
      collectionId,
      parentId: parent?.id ?? null,
      createdAt: ctx.now(),
    });
    await refuseTwin(ctx, location);
    return ctx.db.save(location);
  },
);

export const updateLocation = operation(
  { access: 'account', writes: true, input: UpdateLocationInput, failure: msg('Failed to change the location') },
  async (ctx, id: string, changes: UpdateLocationInput): Promise<Location> => {
    const location = await locationToChange(ctx, id);
    if (changes.parentId) {
      changes.parentId = (await ownedLocations.within(ctx, changes.parentId, location.collectionId)).id;
      const ring = sql`SELECT 1 AS found WHERE ${changes.parentId}::uuid IN (${locationAndInside(location.id)})`;
      if (await firstRow(ctx, ring)) throw invalid('parentId', msg('A location cannot be inside itself'));
      if (changes.parentId !== location.parentId) await refuseTooDeep(ctx, changes.parentId, location.id);
    }
    if (changes.assigneeId) changes.assigneeId = await readAssignee(ctx, [location.collectionId], changes.assigneeId);
    await refuseTwin(ctx, Object.assign(location, changes));
    return ctx.db.save(location);
  },
);

/** Deletes a location. Those inside it move up a level, where one that meets its namesake says where it was. */
export async function removeLocation(ctx: Context, location: Location): Promise<void> {
  const inner = await ctx.db.findBy(Location, { parentId: location.id });
  const neighbours = await neighboursOf(ctx, location);
  const namesThere = new Set(neighbours.map(({ name }) => foldText(name)));
  for (const each of inner) {
    each.parentId = location.parentId;
    if (!namesThere.has(foldText(each.name))) continue;
    each.name = unusedName(`${each.name} (${location.name})`, [...neighbours, ...inner], MAX_LENGTH.locationName);
  }
  await moveToBin(ctx, Location, [location.id], {
    beforehand: () => updateAll(ctx, Location, inner),
    standInIds: await locationsAround(ctx, location.id),
  });
}
