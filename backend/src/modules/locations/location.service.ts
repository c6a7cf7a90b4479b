import { Any, IsNull } from 'typeorm';
import { foldText } from '../../contract/text';
import { ownedRecords } from '../../platform/access';
import type { AccountContext, Context } from '../../platform/context';
import { firstRow, prepared, rows, sql, type Sql } from '../../platform/database/sql';
import { takeTurn } from '../../platform/database/transaction';
import { AppError, invalid } from '../../platform/errors';
import { readInput } from '../../platform/input';
import { loader, loaderById } from '../../platform/loaders';
import { operation } from '../../platform/operation';
import { loadPage, type Page, SearchArgs, sliceOf } from '../../platform/paging';
import { Location } from './location.entity';
import { CreateLocationInput, UpdateLocationInput } from './location.inputs';

export const PATH_SEPARATOR = ' › ';

export const ownedLocations = ownedRecords(Location, 'Location');
export const loadLocation = loaderById(Location);

/**
 * One step of a walk through the tree, as `location`. `OFFSET 0` keeps it an index look-up: the planner overrates
 * recursion, and would otherwise read every location on the server at each step.
 */
export const stepTo = (condition: Sql): Sql =>
  sql`LATERAL (SELECT * FROM location WHERE ${condition} OFFSET 0) AS location`;

/** A subquery for the ids of a location and of everything inside it. */
export function locationAndInside(id: string): Sql {
  return sql`WITH RECURSIVE inside (id) AS (
      SELECT ${id}::uuid UNION SELECT location.id FROM inside, ${stepTo(sql`parent_id = inside.id`)}
    ) SELECT id FROM inside`;
}

/** The names from the outermost location down to this one. */
export const loadLocationNames = loader(async (ctx, ids) => {
  const found = await rows<{ id: string; names: string[] }>(
    ctx,
    prepared(sql`WITH RECURSIVE climb (id, next_id, names) AS (
          SELECT id, parent_id, ARRAY[name] FROM location WHERE id = ANY(${ids})
          UNION ALL
          SELECT climb.id, parent_id, name || names FROM climb, ${stepTo(sql`id = next_id`)}
        ) SELECT id, names FROM climb WHERE next_id IS NULL`),
  );
  return new Map(found.map(({ id, names }) => [id, names]));
});

export async function loadLocationPath(ctx: Context, id: string | null | undefined): Promise<string | undefined> {
  return (await loadLocationNames(ctx, id))?.join(PATH_SEPARATOR);
}

export const loadInnerLocations = loader(async (ctx, ids) => {
  const inner = await ctx.db.find(Location, { where: { parentId: Any(ids) }, order: { name: 'ASC', id: 'ASC' } });
  return new Map(ids.map((id) => [id, inner.filter((location) => location.parentId === id)]));
});

export const listLocations = operation(
  { access: 'VIEWER', failure: 'Failed to load locations' },
  async (ctx, args: unknown): Promise<Page<Location>> => {
    const { search } = readInput(SearchArgs, args);
    const words = foldText(search ?? '').split(' ');
    const all = await rows<{ id: string; path: string }>(
      ctx,
      sql`WITH RECURSIVE own AS MATERIALIZED (SELECT * FROM location WHERE collection_id = ${ctx.collectionId}),
          tree AS (
            SELECT *, ARRAY[name] AS names, ARRAY[name, id::text] AS place FROM own WHERE parent_id IS NULL
            UNION ALL
            SELECT own.*, names || own.name, place || ARRAY[own.name, own.id::text]
            FROM own JOIN tree ON own.parent_id = tree.id
          ) SELECT id, array_to_string(names, ${PATH_SEPARATOR}) AS path FROM tree ORDER BY place`,
    );
    const matches = ({ path }: { path: string }): boolean => {
      const folded = foldText(`${path} > /`);
      return words.every((word) => folded.includes(word));
    };
    return loadPage(ctx, sliceOf(search ? all.filter(matches) : all, args), loadLocation);
  },
);

export const getLocation = operation(
  { access: 'account', failure: 'Failed to load the location' },
  (ctx, id: string): Promise<Location> => ownedLocations.one(ctx, id, 'VIEWER'),
);

/** Two changes that are each harmless could close a ring together. */
const awaitTurn = (ctx: Context, collectionId: string): Promise<void> => takeTurn(ctx, `locations ${collectionId}`);

/** Takes the collection's turn before the row's lock, so that two writers never wait for each other. */
async function locationToChange(ctx: AccountContext, id: string): Promise<Location> {
  await awaitTurn(ctx, (await ownedLocations.one(ctx, id, 'VIEWER')).collectionId);
  return ownedLocations.one(ctx, id, 'EDITOR');
}

/** Not a constraint, since deleting a location may bring two of one name together and must still succeed. */
async function refuseTwin(ctx: Context, { id, collectionId, parentId, name }: Location): Promise<void> {
  const neighbours = await ctx.db.findBy(Location, { collectionId, parentId: parentId ?? IsNull() });
  const twin = neighbours.find((other) => other.id !== id && foldText(other.name) === foldText(name));
  if (!twin) return;
  const message = `There is already a location called ${twin.name} here`;
  throw new AppError('CONFLICT', message, { fields: [{ path: 'name', message }] });
}

export const createLocation = operation(
  { access: 'EDITOR', writes: true, failure: 'Failed to add the location' },
  async (ctx, given: unknown): Promise<Location> => {
    const { name, parentId } = readInput(CreateLocationInput, given);
    const { collectionId } = ctx;
    await awaitTurn(ctx, collectionId);
    const parent = parentId ? await ownedLocations.within(ctx, parentId, collectionId) : undefined;
    const location = ctx.db.create(Location, {
      collectionId,
      name,
      parentId: parent?.id ?? null,
      createdAt: ctx.now(),
    });
    await refuseTwin(ctx, location);
    return ctx.db.save(location);
  },
);

export const updateLocation = operation(
  { access: 'account', writes: true, failure: 'Failed to change the location' },
  async (ctx, id: string, given: unknown): Promise<Location> => {
    const location = await locationToChange(ctx, id);
    const changes = readInput(UpdateLocationInput, given);
    if (changes.parentId) {
      changes.parentId = (await ownedLocations.within(ctx, changes.parentId, location.collectionId)).id;
      const ring = sql`SELECT 1 AS found WHERE ${changes.parentId}::uuid IN (${locationAndInside(location.id)})`;
      if (await firstRow(ctx, ring)) throw invalid('parentId', 'A location cannot be inside itself');
    }
    await refuseTwin(ctx, Object.assign(location, changes));
    return ctx.db.save(location);
  },
);

/** Its plants stay, unlinked by their foreign key. The locations inside it move up a level. */
export const deleteLocation = operation(
  { access: 'account', writes: true, failure: 'Failed to delete the location' },
  async (ctx, id: string): Promise<string> => {
    const location = await locationToChange(ctx, id);
    await ctx.db.update(Location, { parentId: location.id }, { parentId: location.parentId });
    await ctx.db.delete(Location, location.id);
    return location.id;
  },
);
