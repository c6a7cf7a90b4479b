import { randomUUID } from 'node:crypto';
import { Any } from 'typeorm';
import { groupBy } from '../../contract/groups';
import { type Message, msg } from '../../contract/message';
import { foldText } from '../../contract/text';
import { type Link, requireLinks, requireShared } from '../../platform/access';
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
import { absorbTwins, confirmRows, confirmSpecies, isSeen, type TaxonTable } from './unconfirmed';
import { PlantVariety } from './variety.entity';
import { inheritBeforeStoring, inheritWarnings } from './warnings';

const NO_VARIETY = msg('Plant variety not found');

export const loadVariety = loaderById(PlantVariety);
export const loadSpecies = loaderById(Species);

/** Writers of the catalogue take turns: a rename rewrites whole families, and must not save over an edit. */
async function requireTaxon<T extends Identified & { isConfirmed: boolean }>(
  ctx: Context,
  entity: EntityOf<T>,
  table: TaxonTable,
  id: string,
  missing: Message,
): Promise<T> {
  if (ctx.commitHooks) await takeTurn(ctx, 'catalogue');
  const taxon = await requireShared(ctx, entity, id, missing);
  if (!taxon.isConfirmed && !ctx.viewer?.isAdmin)
    await requireLinks(ctx, [{ entity, missing, id, where: isSeen(ctx, table) }]);
  return taxon;
}

export const requireGenus = (ctx: Context, id: string): Promise<Genus> =>
  requireTaxon(ctx, Genus, 'genus', id, msg('Genus not found'));
export const requireSpecies = (ctx: Context, id: string): Promise<Species> =>
  requireTaxon(ctx, Species, 'species', id, msg('Species not found'));
export const requireVariety = (ctx: Context, id: string): Promise<PlantVariety> =>
  requireTaxon(ctx, PlantVariety, 'plant_variety', id, NO_VARIETY);
export const varietyLink = (ctx: Context, id: Link['id']): Link => ({
  entity: PlantVariety,
  missing: NO_VARIETY,
  id,
  where: isSeen(ctx, 'plant_variety'),
});

/** Pairs each key with its record, in the order given. */
function inOrder<T>(keys: string[], records: T[], keyOf: (record: T) => string): T[] {
  const byKey = new Map(records.map((record) => [keyOf(record), record]));
  return keys.map((key) => {
    const record = byKey.get(key);
    if (!record) throw new Error(`The taxon ${key} was removed as it was being added`);
    return record;
  });
}

/** Only an import adds names that are not confirmed. Anything else also confirms those that it finds. */
interface Adding {
  isConfirmed: boolean;
}
const CONFIRMING: Adding = { isConfirmed: true };

/** Finds each genus, or makes it. Names that differ only in case or accents are the same. */
export async function ensureGenera(
  ctx: Context,
  wanted: ReadonlyArray<{ name: string; family?: string | null }>,
  { isConfirmed } = CONFIRMING,
): Promise<Genus[]> {
  const drafts = wanted.map(({ name, family }) => ({
    name,
    nameKey: foldText(name),
    family: family ?? null,
    isConfirmed,
  }));
  await insertAll(ctx, Genus, drafts, { skipExisting: true });
  const keys = drafts.map((draft) => draft.nameKey);
  const genera = inOrder(keys, await ctx.db.findBy(Genus, { nameKey: Any(keys) }), (genus) => genus.nameKey);
  if (!isConfirmed) return genera;
  const confirmed = genera.flatMap((genus, at) => (genus.isConfirmed ? [] : [Object.assign(genus, drafts[at])]));
  await updateAll(ctx, Genus, confirmed);
  return genera;
}

export interface SpeciesName {
  genus: string;
  species: string;
  family?: string | null;
}

/** Finds each species, or makes it and its genus. */
export async function ensureSpecies(
  ctx: Context,
  wanted: readonly SpeciesName[],
  adding = CONFIRMING,
): Promise<Species[]> {
  const genera = await ensureGenera(
    ctx,
    wanted.map(({ genus, family }) => ({ name: genus, family })),
    adding,
  );
  const drafts = genera.map((genus, index) => {
    const name = wanted[index]?.species ?? '';
    return { genusId: genus.id, name, nameKey: foldText(name), ...adding };
  });
  await insertAll(ctx, Species, drafts, { skipExisting: true });

  const found = await rows<Omit<Species, 'genus'>>(
    ctx,
    sql`SELECT species.* FROM species JOIN unnest(${drafts.map((draft) => draft.genusId)}::uuid[],
          ${drafts.map((draft) => draft.nameKey)}::text[]) AS wanted (genus_id, name_key) USING (genus_id, name_key)`,
  );
  const keyOf = (species: Pick<Species, 'genusId' | 'nameKey'>): string => `${species.genusId} ${species.nameKey}`;
  const species = inOrder(drafts.map(keyOf), found, keyOf);
  if (adding.isConfirmed) await confirmRows(ctx, 'species', species);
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
    isConfirmed: draft.isConfirmed ?? true,
    holderId: draft.holderId ?? null,
    popularity: draft.popularity ?? 0,
    createdById: draft.createdById ?? null,
    editedAt: null,
    nameKey: varietyKeyOf(names),
  };
}

/** A confirmed variety takes the place, and the plants, of the unconfirmed one of its name. */
async function replaceUnconfirmed(ctx: Context, varieties: PlantVariety[]): Promise<void> {
  if (varieties.length === 0) return;
  const found = await rows<Pick<PlantVariety, 'id' | 'speciesId' | 'nameKey' | 'isConfirmed'>>(
    ctx,
    sql`SELECT id, species_id, name_key, is_confirmed FROM plant_variety WHERE species_id IN (
      SELECT species_id FROM plant_variety WHERE NOT is_confirmed AND species_id = ANY(${varieties.map((each) => each.speciesId)}))
      ORDER BY is_confirmed DESC`,
  );
  const botanicalKey = ({ speciesId, nameKey }: (typeof found)[number]): string =>
    speciesId + nameKey.replace(/[^|]*$/, '');
  const namesakes = groupBy(found, botanicalKey);
  const replacements = varieties.flatMap((variety) => {
    const others = namesakes.get(botanicalKey(variety)) ?? [];
    // Once a species has a confirmed crop, another common name is another crop.
    const twin =
      others.find((each) => each.nameKey === variety.nameKey) ?? others.find((each) => each.isConfirmed) ?? others[0];
    if (!twin || twin.isConfirmed) return [];
    twin.isConfirmed = true;
    return [{ ...variety, id: twin.id }];
  });
  // Before the save, which may give them another common name than their twins have.
  await absorbTwins(
    ctx,
    replacements.map(({ id }) => id),
  );
  await saveVarieties(ctx, replacements);
}

/** Finds each variety, or makes it, and gives the ids in the order of the drafts. A confirmed one is not changed. */
export async function ensureVarieties(ctx: Context, drafts: readonly VarietyDraft[]): Promise<string[]> {
  const varieties = drafts.map(varietyFrom);
  await confirmSpeciesOf(ctx, varieties);
  await replaceUnconfirmed(
    ctx,
    varieties.filter((variety) => variety.isConfirmed),
  );
  await inheritBeforeStoring(
    ctx,
    varieties.filter((variety) => !variety.isConfirmed),
  );
  await insertAll(ctx, PlantVariety, varieties.map(withIndexColumns), { skipExisting: true });
  await inheritWarnings(ctx, varieties);
  await learnWords(ctx, varieties);

  const found = await rows<Pick<PlantVariety, 'id' | 'speciesId' | 'nameKey' | 'holderId'>>(
    ctx,
    sql`SELECT id, species_id, name_key, holder_id FROM plant_variety JOIN unnest(${varieties.map((each) => each.speciesId)}::uuid[],
          ${varieties.map((each) => each.nameKey)}::text[]) AS wanted (species_id, name_key) USING (species_id, name_key)`,
  );
  const keyOf = ({ speciesId, nameKey, holderId }: (typeof found)[number]): string =>
    `${speciesId} ${holderId} ${nameKey}`;
  return inOrder(varieties.map(keyOf), found, keyOf).map((variety) => variety.id);
}

/** The one way that varieties change, so that search and warnings keep up. Call it too when a genus or species is renamed. */
export async function saveVarieties(ctx: Context, varieties: readonly PlantVariety[]): Promise<void> {
  await confirmSpeciesOf(ctx, varieties);
  await updateAll(ctx, PlantVariety, varieties.map(withIndexColumns));
  await absorbTwins(
    ctx,
    varieties.flatMap(({ id, isConfirmed }) => (isConfirmed ? id : [])),
  );
  await inheritWarnings(ctx, varieties);
  await learnWords(ctx, varieties);
}

function confirmSpeciesOf(ctx: Context, varieties: readonly PlantVariety[]): Promise<void> {
  return confirmSpecies(
    ctx,
    varieties.filter((variety) => variety.isConfirmed).map(({ species }) => species),
  );
}

function withIndexColumns(variety: PlantVariety): PlantVariety {
  const holderId = variety.isConfirmed ? null : variety.holderId;
  return { ...variety, speciesId: variety.species.id, holderId, ...indexColumnsOf(variety) };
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
