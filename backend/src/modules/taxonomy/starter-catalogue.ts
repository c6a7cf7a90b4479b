import { Any, IsNull, Not } from 'typeorm';
import { groupBy } from '../../contract/groups';
import { foldText } from '../../contract/text';
import type { Context } from '../../platform/context';
import { insertAll } from '../../platform/database/bulk';
import { readServerValue, writeServerValue } from '../../platform/database/server-value';
import { rows, sql } from '../../platform/database/sql';
import { inTransaction, takeTurn } from '../../platform/database/transaction';
import { refreshStatistics } from '../../platform/database/upkeep';
import { digestOf } from '../../platform/secrets';
import { CatalogueEntry } from './catalogue.entity';
import { readLocalNames } from './local-names';
import { localNamesOf, varietyKeyOf } from './search-terms';
import { bundledFiles, readStarterFiles, type StarterFiles, type StarterRow } from './starter-file';
import { ensureSpecies, ensureVarieties, saveVarieties } from './taxon-store';
import { CARE_FIELDS, PlantVariety } from './variety.entity';
import { inheritWarnings } from './warnings';

export const TAXONOMY_TABLES = ['genus', 'species', 'plant_variety', 'search_word', 'checklist_phrase'];

const LOADED_DIGEST = 'starter-catalogue';

export async function loadBundledCatalogue(ctx: Context): Promise<void> {
  await loadStarterCatalogue(ctx, await bundledFiles());
}

/** Adds what is new and refreshes what nobody has edited. What was deleted or merged away stays away. */
export async function loadStarterCatalogue(outer: Context, files: StarterFiles): Promise<void> {
  const digest = digestOf(JSON.stringify([files, readLocalNames()]));
  const loaded = await inTransaction(outer, async (ctx) => {
    await takeTurn(ctx, LOADED_DIGEST);
    if ((await readServerValue(ctx.db, LOADED_DIGEST)) === digest) return false;

    const starters = readStarterFiles(files);
    const known = new Set((await ctx.db.find(CatalogueEntry)).map((entry) => entry.nameKey));
    await addEntries(ctx, await rowsToAdd(ctx, starters, known));
    await refreshUnedited(ctx, starters, known);
    await indexLocalNames(ctx);
    await inheritWarnings(ctx);
    await writeServerValue(ctx.db, LOADED_DIGEST, digest);
    return true;
  });
  if (loaded) await refreshStatistics(outer, TAXONOMY_TABLES);
}

/** The new rows, but for those that would bring back a species that was deleted, merged away or renamed. */
async function rowsToAdd(ctx: Context, starters: StarterRow[], known: ReadonlySet<string>): Promise<StarterRow[]> {
  const speciesOf = ({ taxon }: StarterRow): string => foldText(`${taxon.genus} ${taxon.species}`);
  const gone = new Set(starters.filter((row) => known.has(row.key)).map(speciesOf));
  const present = sql`SELECT DISTINCT genus.name_key || ' ' || species.name_key AS key
    FROM plant_variety JOIN species ON species.id = species_id JOIN genus ON genus.id = genus_id
    WHERE origin <> 'checklist' AND plant_variety.is_confirmed`;
  for (const { key } of await rows<{ key: string }>(ctx, present)) gone.delete(key);
  return starters.filter((row) => !known.has(row.key) && !gone.has(speciesOf(row)));
}

async function addEntries(ctx: Context, starters: StarterRow[]): Promise<void> {
  const species = await ensureSpecies(
    ctx,
    starters.map((row) => row.taxon),
  );
  const drafts = starters.flatMap(({ details }, index) =>
    species[index] ? [{ ...details, species: species[index], origin: 'starter' as const }] : [],
  );

  // A checklist's bare record of the same plant gives way to the fuller one, and keeps its plants.
  const bare = await ctx.db.findBy(PlantVariety, {
    origin: 'checklist',
    speciesId: Any(species.map((each) => each.id)),
  });
  const bareBySpecies = groupBy(
    bare.filter((variety) => !variety.editedAt),
    (variety) => variety.speciesId,
  );
  const filledIn = drafts.flatMap((draft) => {
    const same = bareBySpecies.get(draft.species.id)?.find((variety) => variety.subspecies === draft.subspecies);
    return same && !draft.cultivarName ? [{ ...same, ...draft }] : [];
  });
  await saveUnlessTaken(ctx, filledIn);

  const ids = await ensureVarieties(ctx, drafts);
  await insertAll(
    ctx,
    CatalogueEntry,
    starters.map((row, index) => ({ nameKey: row.key, plantVarietyId: ids[index] })),
  );
  await lendCare(ctx, new Map(ids.map((id, index) => [id, starters[index]])));
}

/** A member may have added the very same variety before. It stays theirs, and gains the care values that it lacks. */
async function lendCare(ctx: Context, starterOf: ReadonlyMap<string, StarterRow | undefined>): Promise<void> {
  const theirs = await ctx.db.findBy(PlantVariety, { id: Any([...starterOf.keys()]), origin: Not('starter') });
  const careOf = (variety: PlantVariety): Partial<PlantVariety> =>
    Object.fromEntries(
      CARE_FIELDS.map((field) => [field, variety[field] ?? starterOf.get(variety.id)?.details[field] ?? null]),
    );
  await saveVarieties(
    ctx,
    theirs.map((variety) => ({ ...variety, ...careOf(variety) })),
  );
}

async function refreshUnedited(ctx: Context, starters: StarterRow[], known: ReadonlySet<string>): Promise<void> {
  if (known.size === 0) return;
  const idOf = new Map((await ctx.db.find(CatalogueEntry)).map((entry) => [entry.nameKey, entry.plantVarietyId]));
  const ours = await ctx.db.findBy(PlantVariety, { origin: 'starter' });
  const unedited = new Map(ours.filter((variety) => !variety.editedAt).map((variety) => [variety.id, variety]));
  const refreshed = starters.flatMap(({ key, details }) => {
    const variety = known.has(key) ? unedited.get(idOf.get(key) ?? '') : undefined;
    return variety ? [{ ...variety, ...details }] : [];
  });
  await saveUnlessTaken(ctx, refreshed);
}

/** Members' varieties and edited ones are found in other languages too. Saving them as they are renews their index. */
async function indexLocalNames(ctx: Context): Promise<void> {
  const theirs = await ctx.db.findBy(PlantVariety, [
    { origin: 'member' },
    { origin: 'starter', editedAt: Not(IsNull()) },
  ]);
  await saveVarieties(
    ctx,
    theirs.filter((variety) => localNamesOf(variety).length > 0),
  );
}

/** A new common name may be one that a member has already given another variety of the species. Theirs stands. */
async function saveUnlessTaken(ctx: Context, varieties: PlantVariety[]): Promise<void> {
  const free: PlantVariety[] = [];
  for (const variety of varieties) {
    const nameKey = varietyKeyOf(variety);
    const isTaken =
      nameKey !== variety.nameKey &&
      (await ctx.db.existsBy(PlantVariety, { speciesId: variety.speciesId, nameKey, isConfirmed: true }));
    if (!isTaken) free.push(variety);
  }
  await saveVarieties(ctx, free);
}
