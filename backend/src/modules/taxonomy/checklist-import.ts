import { formatName, nameOfVariety } from '../../contract/botanical-name';
import { MAX_COUNT } from '../../contract/limits';
import { foldText } from '../../contract/text';
import type { Context } from '../../platform/context';
import { rows, sql } from '../../platform/database/sql';
import { inTransaction } from '../../platform/database/transaction';
import { refreshStatistics } from '../../platform/database/upkeep';
import { giveWay } from '../../platform/give-way';
import { batchesOf } from '../../platform/lists';
import { type ChecklistPlant, entryOf, type SkipReason } from './checklist-entry';
import { readChecklist } from './checklist-file';
import { TAXONOMY_TABLES } from './starter-catalogue';
import { ensureSpecies, ensureVarieties } from './taxon-store';
import type { PlantVariety } from './variety.entity';

export interface ChecklistOutcome {
  added: number;
  alreadyKnown: number;
  skipped: Map<SkipReason, number>;
}

const BATCH_SIZE = 1000;

/**
 * Adds a checklist's vascular plants, and changes nothing that is there. The whole file is read first, so a broken one
 * adds nothing; the writes then go in batches, so a run that is cut short can simply be run again.
 */
export async function importChecklist(
  ctx: Context,
  file: string,
  onProgress: (done: number, total: number) => void,
): Promise<ChecklistOutcome> {
  const plants: ChecklistPlant[] = [];
  const synonyms = new Map<string, string[]>();
  const skipped = new Map<SkipReason, number>();
  for await (const row of readChecklist(file)) {
    const entry = entryOf(row);
    if (entry.kind === 'plant') plants.push(entry);
    else if (entry.kind === 'skipped') skipped.set(entry.reason, (skipped.get(entry.reason) ?? 0) + 1);
    else if (entry.ofId) synonyms.set(entry.ofId, [...(synonyms.get(entry.ofId) ?? []), entry.name]);
  }

  const known = await knownNames(ctx);
  const fresh = plants.filter(({ name }) => {
    const key = foldText(formatName(name));
    return !known.has(key) && known.add(key);
  });

  let done = 0;
  for (const batch of batchesOf(fresh, BATCH_SIZE)) {
    await inTransaction(ctx, (tx) => addPlants(tx, batch, synonyms));
    onProgress((done += batch.length), fresh.length);
    await giveWay();
  }
  if (fresh.length > 0) await refreshStatistics(ctx, TAXONOMY_TABLES);
  return { added: fresh.length, alreadyKnown: plants.length - fresh.length, skipped };
}

/** Every confirmed name here, old ones included: a checklist's `Sansevieria trifasciata` is already known. */
async function knownNames(ctx: Context): Promise<Set<string>> {
  const varieties = await rows<
    Pick<PlantVariety, 'subspecies' | 'cultivarName' | 'synonyms' | 'origin'> & { genus: string; species: string }
  >(
    ctx,
    sql`SELECT genus.name AS genus, species.name AS species, subspecies, cultivar_name, synonyms, origin
        FROM plant_variety JOIN species ON species.id = species_id JOIN genus ON genus.id = genus_id
        WHERE plant_variety.is_confirmed`,
  );
  const names = varieties.flatMap(({ genus, species, synonyms, origin, ...ranks }) => [
    formatName(nameOfVariety({ ...ranks, species: { name: species, genus: { name: genus } } })),
    ...(origin === 'checklist' ? [] : synonyms),
  ]);
  return new Set(names.map(foldText));
}

async function addPlants(
  ctx: Context,
  plants: ChecklistPlant[],
  synonyms: ReadonlyMap<string, string[]>,
): Promise<void> {
  const species = await ensureSpecies(
    ctx,
    plants.map(({ name, family }) => ({ ...name, family })),
  );
  await ensureVarieties(
    ctx,
    plants.flatMap(({ id, name, commonName, plantType, growthPattern }, index) =>
      species[index]
        ? {
            species: species[index],
            subspecies: name.subspecies,
            cultivarName: name.cultivar,
            primaryCommonName: commonName,
            synonyms: [...new Set(synonyms.get(id))].slice(0, MAX_COUNT.names),
            plantType,
            growthPattern,
            origin: 'checklist' as const,
          }
        : [],
    ),
  );
}
