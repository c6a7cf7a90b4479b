import { randomUUID } from 'node:crypto';
import { Any } from 'typeorm';
import { type Message, msg } from '../../contract/message';
import { foldText } from '../../contract/text';
import { type Link, requireShared } from '../../platform/access';
import type { Context } from '../../platform/context';
import { insertAll, updateAll } from '../../platform/database/bulk';
import type { EntityOf, Identified } from '../../platform/database/records';
import { rows, sql } from '../../platform/database/sql';
import { takeTurn } from '../../platform/database/transaction';
import { loaderById } from '../../platform/loaders';
import { SearchWord } from './catalogue.entity';
import { Genus } from './genus.entity';
import { indexColumnsOf, searchWordsOf, varietyKeyOf } from './search-terms';
import { Species } from './species.entity';
import { PlantVariety } from './variety.entity';

const NO_VARIETY = msg('Plant variety not found');

export const loadVariety = loaderById(PlantVariety);
export const loadSpecies = loaderById(Species);

/** Writers of the catalogue take turns: a rename rewrites whole families, and must not save over an edit. */
async function requireTaxon<T extends Identified>(
  ctx: Context,
  entity: EntityOf<T>,
  id: string,
  missing: Message,
): Promise<T> {
  if (ctx.commitHooks) await takeTurn(ctx, 'catalogue');
  return requireShared(ctx, entity, id, missing);
}

export const requireGenus = (ctx: Context, id: string): Promise<Genus> =>
  requireTaxon(ctx, Genus, id, msg('Genus not found'));
export const requireSpecies = (ctx: Context, id: string): Promise<Species> =>
  requireTaxon(ctx, Species, id, msg('Species not found'));
export const requireVariety = (ctx: Context, id: string): Promise<PlantVariety> =>
  requireTaxon(ctx, PlantVariety, id, NO_VARIETY);
export const varietyLink = (id: Link['id']): Link => ({ entity: PlantVariety, missing: NO_VARIETY, id });

/** Pairs each key with its record, in the order given. */
function inOrder<T>(keys: string[], records: T[], keyOf: (record: T) => string): T[] {
  const byKey = new Map(records.map((record) => [keyOf(record), record]));
  return keys.map((key) => {
    const record = byKey.get(key);
    if (!record) throw new Error(`The taxon ${key} was removed as it was being added`);
    return record;
  });
}

/** Finds each genus, or makes it. Names that differ only in case or accents are the same. */
export async function ensureGenera(
  ctx: Context,
  wanted: ReadonlyArray<{ name: string; family?: string | null }>,
): Promise<Genus[]> {
  const drafts = wanted.map(({ name, family }) => ({ name, nameKey: foldText(name), family: family ?? null }));
  await insertAll(ctx, Genus, drafts, { skipExisting: true });
  const keys = drafts.map((draft) => draft.nameKey);
  return inOrder(keys, await ctx.db.findBy(Genus, { nameKey: Any(keys) }), (genus) => genus.nameKey);
}

export interface SpeciesName {
  genus: string;
  species: string;
  family?: string | null;
}

/** Finds each species, or makes it and its genus. */
export async function ensureSpecies(ctx: Context, wanted: readonly SpeciesName[]): Promise<Species[]> {
  const genera = await ensureGenera(
    ctx,
    wanted.map(({ genus, family }) => ({ name: genus, family })),
  );
  const drafts = genera.map((genus, index) => {
    const name = wanted[index]?.species ?? '';
    return { genusId: genus.id, name, nameKey: foldText(name) };
  });
  await insertAll(ctx, Species, drafts, { skipExisting: true });

  const found = await rows<Omit<Species, 'genus'>>(
    ctx,
    sql`SELECT species.* FROM species JOIN unnest(${drafts.map((draft) => draft.genusId)}::uuid[],
          ${drafts.map((draft) => draft.nameKey)}::text[]) AS wanted (genus_id, name_key) USING (genus_id, name_key)`,
  );
  const keyOf = (species: Pick<Species, 'genusId' | 'nameKey'>): string => `${species.genusId} ${species.nameKey}`;
  const species = inOrder(drafts.map(keyOf), found, keyOf);
  return genera.flatMap((genus, index) => (species[index] ? [{ ...species[index], genus }] : []));
}

/** Checked values for a new variety. What is absent or null stays empty. */
export type VarietyDraft = Pick<PlantVariety, 'species' | 'primaryCommonName' | 'origin'> & {
  [Field in keyof PlantVariety]?: PlantVariety[Field] | null;
};

function varietyFrom(draft: VarietyDraft): PlantVariety {
  const names = {
    subspecies: draft.subspecies ?? null,
    cultivarName: draft.cultivarName ?? null,
    primaryCommonName: draft.primaryCommonName,
  };
  return {
    ...names,
    id: randomUUID(),
    speciesId: draft.species.id,
    species: draft.species,
    alternativeNames: draft.alternativeNames ?? [],
    synonyms: draft.synonyms ?? [],
    plantType: draft.plantType ?? null,
    category: draft.category ?? null,
    growthPattern: draft.growthPattern ?? null,
    tags: draft.tags ?? [],
    light: draft.light ?? null,
    waterEveryDays: draft.waterEveryDays ?? null,
    toxicToPets: draft.toxicToPets ?? null,
    toxicToPeople: draft.toxicToPeople ?? null,
    origin: draft.origin,
    popularity: draft.popularity ?? 0,
    createdById: draft.createdById ?? null,
    editedAt: null,
    nameKey: varietyKeyOf(names),
  };
}

/** Finds each variety, or makes it, and gives the ids in the order of the drafts. One that exists is not changed. */
export async function ensureVarieties(ctx: Context, drafts: readonly VarietyDraft[]): Promise<string[]> {
  const varieties = drafts.map(varietyFrom);
  await insertAll(ctx, PlantVariety, varieties.map(withIndexColumns), { skipExisting: true });
  await learnWords(ctx, varieties);

  const found = await rows<Pick<PlantVariety, 'id' | 'speciesId' | 'nameKey'>>(
    ctx,
    sql`SELECT id, species_id, name_key FROM plant_variety JOIN unnest(${varieties.map((each) => each.speciesId)}::uuid[],
          ${varieties.map((each) => each.nameKey)}::text[]) AS wanted (species_id, name_key) USING (species_id, name_key)`,
  );
  const keyOf = (variety: Pick<PlantVariety, 'speciesId' | 'nameKey'>): string =>
    `${variety.speciesId} ${variety.nameKey}`;
  return inOrder(varieties.map(keyOf), found, keyOf).map((variety) => variety.id);
}

/** The one way that varieties change, so that search keeps up. Call it too when a genus or species is renamed. */
export async function saveVarieties(ctx: Context, varieties: readonly PlantVariety[]): Promise<void> {
  await updateAll(ctx, PlantVariety, varieties.map(withIndexColumns));
  await learnWords(ctx, varieties);
}

function withIndexColumns(variety: PlantVariety): PlantVariety {
  return { ...variety, speciesId: variety.species.id, ...indexColumnsOf(variety) };
}

async function learnWords(ctx: Context, varieties: readonly PlantVariety[]): Promise<void> {
  // Sorted, so that two writers take their locks in the same order.
  const words = [...new Set(varieties.flatMap(searchWordsOf))].sort();
  await insertAll(
    ctx,
    SearchWord,
    words.map((word) => ({ word })),
    { skipExisting: true },
  );
}
