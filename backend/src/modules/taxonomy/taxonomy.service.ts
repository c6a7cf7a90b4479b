import { formatName, nameOfVariety } from '../../contract/botanical-name';
import { msg } from '../../contract/message';
import { FAILED } from '../../contract/messages';
import type { NameCandidate } from '../../contract/names';
import { foldText } from '../../contract/text';
import { whereId } from '../../platform/access';
import type { Context } from '../../platform/context';
import { allOf, count, onlyRow, raw, sql, type Sql } from '../../platform/database/sql';
import { conflict } from '../../platform/errors';
import { readInput } from '../../platform/input';
import { sole } from '../../platform/lists';
import { operation } from '../../platform/operation';
import { containsWords, fetchPage, loadPage, type Page, SearchArgs } from '../../platform/paging';
import type { Genus } from './genus.entity';
import { taxaMeantBy } from './matching/match-one';
import { candidateOf } from './matching/name-tally';
import type { Species } from './species.entity';
import {
  ensureGenera,
  ensureSpecies,
  ensureVarieties,
  loadSpecies,
  requireGenus,
  requireSpecies,
  requireVariety,
} from './taxon-store';
import {
  CreateGenusInput,
  CreateSpeciesInput,
  CreateVarietyInput,
  ReadNameArgs,
  SpeciesListArgs,
  SpeciesNameInput,
} from './taxonomy.inputs';
import { countSeen, isSeen, type TaxonTable } from './unconfirmed';
import type { PlantVariety } from './variety.entity';

export const listGenera = operation(
  { access: 'account', input: SearchArgs, failure: FAILED.listGenera },
  async (ctx, args: SearchArgs): Promise<Page<Genus>> => {
    const { search } = args;
    const seen = sql`FROM genus WHERE ${isSeen(ctx, 'genus')}`;
    if (!search) {
      const countAll = (): Promise<number> => countSeen(ctx, 'genus');
      return fetchPage(ctx, { select: sql`*`, from: seen, orderBy: sql`ltrim(name, '× '), id`, countAll }, args);
    }

    const from = sql`${seen} AND ${containsWords(sql`name_key`, search)}`;
    const listing = { select: sql`*`, countAll: (): Promise<number> => count(ctx, from) };
    const begins = sql`starts_with(name_key COLLATE "C", ${foldText(search)})`;
    const byKey = sql`name_key COLLATE "C"`;
    // Those that begin with the search come first, and mostly fill the page.
    const page = await fetchPage<Genus>(ctx, { ...listing, from: sql`${seen} AND ${begins}`, orderBy: byKey }, args);
    if (page.items.length === page.limit) return page;
    return fetchPage(ctx, { ...listing, from, orderBy: sql`${begins} DESC, ${byKey}` }, args);
  },
);

/** Word by word, so that each name's own index serves. */
function inEitherName(search: string | null | undefined): Sql {
  const inEither = (word: string): Sql => sql`${containsWords(sql`species.name_key`, word)}
    OR genus_id = ANY(ARRAY(SELECT id FROM genus WHERE ${containsWords(sql`name_key`, word)}))`;
  return allOf(
    foldText(search ?? '')
      .split(' ')
      .map((word) => word && inEither(word)),
  );
}

export const listSpecies = operation(
  { access: 'account', input: SpeciesListArgs, failure: FAILED.listSpecies },
  async (ctx, args: SpeciesListArgs): Promise<Page<Species>> => {
    const { search, genusId } = args;
    const where = allOf([
      isSeen(ctx, 'species'),
      whereId(genusId, (id) => sql`genus_id = ${id}`),
      genusId ? containsWords(sql`species.name_key`, search) : inEitherName(search),
    ]);
    const from = sql`FROM species JOIN genus ON genus.id = genus_id WHERE ${where}`;
    const orderBy = sql`ltrim(genus.name, '× '), ltrim(species.name, '× '), species.id`;
    const countAll = search || genusId ? undefined : (): Promise<number> => countSeen(ctx, 'species');
    return loadPage(ctx, await fetchPage(ctx, { select: sql`species.id`, from, orderBy, countAll }, args), loadSpecies);
  },
);

export const readName = operation(
  { access: 'account', input: ReadNameArgs, failure: FAILED.searchVarieties },
  async (ctx, { text }: ReadNameArgs): Promise<NameCandidate[]> => (await taxaMeantBy(ctx, text)).map(candidateOf),
);

export const getVariety = operation({ access: 'account' }, requireVariety);

/** Adding a name that exists gives the one that exists. */
export interface Added<T> {
  taxon: T;
  isNew: boolean;
}

/** A taxon is new if this transaction wrote its row, which holds even when two people add it at once. */
async function added<T extends { id: string }>(ctx: Context, table: TaxonTable, taxon: T): Promise<Added<T>> {
  const { isNew } = await onlyRow<{ isNew: boolean }>(
    ctx,
    sql`SELECT xmin = pg_current_xact_id()::xid AS is_new FROM ${raw(table)} WHERE id = ${taxon.id}`,
  );
  return { taxon, isNew };
}

export const createGenus = operation(
  { access: 'account', writes: true, input: CreateGenusInput, failure: FAILED.createGenus },
  async (ctx, input: CreateGenusInput): Promise<Added<Genus>> =>
    added(ctx, 'genus', sole(await ensureGenera(ctx, [input]))),
);

export const createSpecies = operation(
  { access: 'account', writes: true, input: CreateSpeciesInput, failure: FAILED.createSpecies },
  async (ctx, { name, genusId }: CreateSpeciesInput): Promise<Added<Species>> => {
    const genus = await requireGenus(ctx, genusId);
    return added(ctx, 'species', sole(await ensureSpecies(ctx, [{ genus: genus.name, species: name }])));
  },
);

export const createVariety = operation(
  { access: 'account', writes: true, input: CreateVarietyInput, failure: FAILED.createVariety },
  async (
    ctx,
    { refuseExisting }: { refuseExisting: boolean },
    input: CreateVarietyInput,
  ): Promise<Added<PlantVariety>> => {
    const species = await speciesNamedIn(ctx, input);
    const ids = await ensureVarieties(ctx, [{ ...input, species, origin: 'member', createdById: ctx.viewer.userId }]);
    const variety = await added(ctx, 'plant_variety', await requireVariety(ctx, sole(ids)));
    if (variety.isNew || !refuseExisting) return variety;
    const { taxon } = variety;
    throw conflict(
      msg('{name} is already in the catalogue, as "{commonName}"', {
        name: formatName(nameOfVariety(taxon)),
        commonName: taxon.primaryCommonName,
      }),
    );
  },
);

async function speciesNamedIn(ctx: Context, input: CreateVarietyInput): Promise<Species> {
  if (input.speciesId) return requireSpecies(ctx, input.speciesId);
  const { genusName, speciesName } = readInput(SpeciesNameInput, input);
  return sole(await ensureSpecies(ctx, [{ genus: genusName, species: speciesName }]));
}
