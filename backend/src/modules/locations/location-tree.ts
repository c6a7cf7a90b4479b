// Walks through the tree of locations. None carries a path from step to step, which would cost the square of the depth.
import { groupBy } from '../../contract/groups';
import { MAX_COUNT } from '../../contract/limits';
import { msg } from '../../contract/message';
import { foldText } from '../../contract/text';
import { whereId } from '../../platform/access';
import type { Context } from '../../platform/context';
import { idsOf } from '../../platform/database/batches';
import { onlyRow, prepared, rows, sql, type Sql } from '../../platform/database/sql';
import { invalid } from '../../platform/errors';
import { paced } from '../../platform/give-way';
import { loader } from '../../platform/loaders';
import type { Location } from './location.entity';

type Node = Pick<Location, 'id' | 'parentId' | 'name'>;

export const PATH_SEPARATOR = ' › ';
export const TOO_DEEP = msg('Locations can be nested at most {most, number} deep', { most: MAX_COUNT.locationDepth });

/**
 * One step of a walk through the tree, as `location`. `OFFSET 0` keeps it an index look-up: the planner overrates
 * recursion, and would otherwise read every location on the server at each step.
 */
export const stepTo = (condition: Sql): Sql =>
  sql`LATERAL (SELECT * FROM location WHERE ${condition} OFFSET 0) AS location`;

/** A subquery for the ids that `outermost` selects, and of everything inside them that `enters` allows. */
export function locationsFrom(outermost: Sql, enters = sql`TRUE`): Sql {
  return sql`WITH RECURSIVE inside (id) AS (
      ${outermost} UNION SELECT location.id FROM inside, ${stepTo(sql`parent_id = inside.id AND ${enters}`)}
    ) SELECT id FROM inside`;
}

/** The ids of the locations that this one is inside. */
export function locationsAround(ctx: Context, id: string): Promise<string[]> {
  return idsOf(
    ctx.db,
    sql`WITH RECURSIVE climb (id) AS (
          SELECT parent_id FROM location WHERE id = ${id} UNION SELECT location.parent_id FROM climb, ${stepTo(sql`id = climb.id`)}
        ) SELECT id FROM climb WHERE id IS NOT NULL`,
  );
}

/** A subquery for the ids of a location and of everything inside it. */
export const locationAndInside = (id: string): Sql => locationsFrom(sql`SELECT ${id}::uuid`);

/** A filter on `location_id`: the location, if one is given, or any inside it. */
export const whereWithin = (locationId: string | null | undefined): Sql | undefined =>
  whereId(locationId, (id) => sql`location_id IN (${locationAndInside(id)})`);

/** The names from the outermost location down to this one. */
export const loadLocationNames = loader(async (ctx, ids) => {
  const found = await rows<Node>(
    ctx,
    prepared(sql`WITH RECURSIVE climb AS (
          SELECT id, parent_id, name FROM location WHERE id = ANY(${ids})
          UNION SELECT location.id, location.parent_id, location.name FROM climb, ${stepTo(sql`id = climb.parent_id`)}
        ) SELECT * FROM climb`),
  );
  const byId = new Map<string | null, Node>(found.map((node) => [node.id, node]));
  const paths = new Map<string, string[]>();
  for (const id of ids) {
    const names: string[] = [];
    for (let node = byId.get(id); node && names.length < byId.size; node = byId.get(node.parentId))
      names.push(node.name);
    if (names.length > 0) paths.set(id, names.reverse());
  }
  return paths;
});

export async function loadLocationPath(ctx: Context, id: string | null | undefined): Promise<string | undefined> {
  return (await loadLocationNames(ctx, id))?.join(PATH_SEPARATOR);
}

/** Each location before those inside it, with how deep it is, from 1. One that no root leads to is left out. */
export function* outsideIn<T extends Node>(all: readonly T[]): Generator<[location: T, depth: number]> {
  const inside = groupBy(all.toReversed(), (node) => node.parentId ?? '');
  const waiting = (inside.get('') ?? []).map((node): [T, number] => [node, 1]);
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    yield next;
    for (const node of inside.get(next[0].id) ?? []) waiting.push([node, next[1] + 1]);
  }
}

/** A collection's locations whose paths hold every word of the search, by name and each before those inside it. */
export async function findLocations(ctx: Context, collectionId: string, search: string): Promise<Node[]> {
  const all = await rows<Node>(
    ctx,
    sql`SELECT id, parent_id, name FROM location WHERE collection_id = ${collectionId} ORDER BY name, id`,
  );
  const wordsLacking = new Map<string | null, string[]>([[null, foldText(search).split(' ').filter(Boolean)]]);
  const found: Node[] = [];
  await paced(outsideIn(all), ([node]) => {
    const lacking = wordsLacking.get(node.parentId) ?? [];
    const folded = lacking.length > 0 ? foldText(`${node.name}${PATH_SEPARATOR}> /`) : '';
    const stillLacking = lacking.filter((word) => !folded.includes(word));
    wordsLacking.set(node.id, stillLacking);
    if (stillLacking.length === 0) found.push(node);
  });
  return found;
}

/** Before a new location, or the stored one `movedId` with all that is in it, goes inside `parentId`. */
export async function refuseTooDeep(ctx: Context, parentId: string, movedId: string | null = null): Promise<void> {
  const { height } = await onlyRow<{ height: number }>(
    ctx,
    sql`WITH RECURSIVE inside (id, height) AS (
          SELECT ${movedId}::uuid, 1
          UNION ALL SELECT location.id, height + 1 FROM inside, ${stepTo(sql`parent_id = inside.id`)}
        ) SELECT max(height) AS height FROM inside`,
  );
  const above = (await loadLocationNames(ctx, parentId))?.length ?? 0;
  if (above + height > MAX_COUNT.locationDepth) throw invalid('parentId', TOO_DEEP);
}
