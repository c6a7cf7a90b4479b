// Finds the variety, source or location that a cell names. Nothing is made, or each slip would leave a record behind.
import type { LinkProperty } from '../../contract/grid';
import { type Message, msg } from '../../contract/message';
import { foldText } from '../../contract/text';
import type { CollectionContext } from '../../platform/context';
import { idsOf } from '../../platform/database/batches';
import { sql } from '../../platform/database/sql';
import { AppError, Flaw } from '../../platform/errors';
import { findLocations, loadLocationNames, PATH_SEPARATOR } from '../locations/location-tree';
import { requireColumn } from '../plants/columns';
import { checkPlantDetails } from '../plants/plant-links';
import { varietiesMeantBy } from '../taxonomy/matching/match-one';
import { IS_GARDEN_PLANT } from '../taxonomy/variety-search';

const pathKey = (path: string): string => foldText(path.replace(/\s*[›>/]\s*/g, PATH_SEPARATOR));

/** By its whole path, or else by the end of it. */
async function locationsCalled(ctx: CollectionContext, text: string): Promise<string[]> {
  const wanted = pathKey(text);
  const found = await findLocations(ctx, ctx.collectionId, wanted);
  const paths = await Promise.all(
    found.map(async ({ id }) => ({
      id,
      path: pathKey((await loadLocationNames(ctx, id))?.join(PATH_SEPARATOR) ?? ''),
    })),
  );
  const whole = paths.filter(({ path }) => path === wanted);
  return (whole.length > 0 ? whole : paths.filter(({ path }) => path.endsWith(PATH_SEPARATOR + wanted))).map(
    ({ id }) => id,
  );
}

/** One that the collection grows, as the column writes it, comes before the catalogue's. */
async function varietiesCalled(ctx: CollectionContext, text: string): Promise<string[]> {
  const column = await requireColumn(ctx, ctx.collectionId, 'variety');
  const grown = await idsOf(
    ctx.db,
    sql`SELECT DISTINCT plant_variety_id AS id FROM plant
        WHERE collection_id = ${ctx.collectionId} AND ${column.where((value) => sql`${value.text} = ${text}`)}`,
  );
  return grown.length > 0 ? grown : varietiesMeantBy(ctx, text, IS_GARDEN_PLANT);
}

interface Finder {
  find: (ctx: CollectionContext, name: string) => Promise<string[]>;
  none: (name: string) => Message;
}

const FINDERS: Record<LinkProperty, Finder> = {
  plantVarietyId: {
    find: varietiesCalled,
    none: (name) => msg("There is no variety called {name}. Add it in the plant's form first", { name }),
  },
  sourceId: {
    find: (ctx, name) =>
      idsOf(
        ctx.db,
        sql`SELECT id FROM plant_source WHERE collection_id = ${ctx.collectionId} AND name_key = ${foldText(name)}`,
      ),
    none: (name) => msg('There is no source called {name}. Add it under Sources first', { name }),
  },
  locationId: {
    find: locationsCalled,
    none: (name) => msg('There is no location called {name}. Add it under Locations first', { name }),
  },
};

async function findLink(
  ctx: CollectionContext,
  link: LinkProperty,
  name: string,
  givenId?: string | null,
): Promise<string> {
  const [id, ...others] = givenId ? [givenId.toLowerCase()] : new Set(await FINDERS[link].find(ctx, name));
  if (!id) throw new Flaw(FINDERS[link].none(name));
  if (others.length > 0)
    throw new Flaw(msg('{name} could mean more than one. Choose from the list as you type', { name }));
  await checkPlantDetails(ctx, ctx.collectionId, { [link]: id }).catch((error: unknown) => {
    throw error instanceof AppError && error.code === 'NOT_FOUND' ? new Flaw(error.wording) : error;
  });
  return id;
}

export type LinkFinder = (link: LinkProperty, name: string, givenId?: string | null) => Promise<string>;

/** Looks each name up once, however many cells have it. */
export function linkFinder(ctx: CollectionContext): LinkFinder {
  const answers = new Map<string, Promise<string>>();
  return (link, name, givenId) => {
    const key = JSON.stringify([link, givenId ?? name]);
    const answer = answers.get(key) ?? findLink(ctx, link, name, givenId);
    answers.set(key, answer);
    return answer;
  };
}
