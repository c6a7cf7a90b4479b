import { formatName, nameOfVariety } from '../../contract/botanical-name';
import { MAX_COUNT } from '../../contract/limits';
import type { Context } from '../../platform/context';
import { Genus } from '../taxonomy/genus.entity';
import { Species } from '../taxonomy/species.entity';
import { saveVarieties } from '../taxonomy/taxon-store';
import { moveUses } from '../taxonomy/unconfirmed';
import { PlantVariety, type Toxicity } from '../taxonomy/variety.entity';
import { WARNING_FIELDS } from '../taxonomy/warnings';

const botanicalNameOf = (variety: PlantVariety): string => formatName(nameOfVariety(variety));

function joined(names: string[], without: string): string[] {
  return [...new Set(names)].filter((name) => name !== without).slice(0, MAX_COUNT.names);
}

/** A changed variety's old botanical name becomes a synonym, since labels still carry it. */
export function withOldName(changed: PlantVariety, old: PlantVariety): PlantVariety {
  return { ...changed, synonyms: joined([...changed.synonyms, botanicalNameOf(old)], botanicalNameOf(changed)) };
}

/** Gives a variety its new species. */
export function placedIn(ctx: Context, variety: PlantVariety, species: Species): PlantVariety {
  return withOldName({ ...variety, species, speciesId: species.id, editedAt: ctx.now() }, variety);
}

const STRONGEST_FIRST: Toxicity[] = ['TOXIC', 'TOXIC_PARTS', 'NON_TOXIC'];

/** Every name and value that `into` lacks. */
function takeValues(from: PlantVariety, into: PlantVariety): void {
  const commonNames = [...into.alternativeNames, from.primaryCommonName, ...from.alternativeNames];
  into.alternativeNames = joined(commonNames, into.primaryCommonName);
  into.synonyms = joined([...into.synonyms, ...from.synonyms], botanicalNameOf(into));
  into.plantType ??= from.plantType;
  into.category ??= from.category;
  into.growthPattern ??= from.growthPattern;
  into.light ??= from.light;
  into.waterEveryDays ??= from.waterEveryDays;
  into.tags = [...new Set([...into.tags, ...from.tags])].slice(0, MAX_COUNT.tags);
}

/** Moves the plants over, and keeps the values of the one that goes, and the names by which search found it. */
export async function absorbVariety(ctx: Context, from: PlantVariety, into: PlantVariety): Promise<void> {
  await moveUses(ctx, from.id, into.id);
  await ctx.db.delete(PlantVariety, from.id);
  into.synonyms = joined([...into.synonyms, botanicalNameOf(from)], botanicalNameOf(into));
  // What one collection said of a plant is not for the others.
  if (from.isConfirmed || from.holderId === into.holderId) takeValues(from, into);
  for (const warning of WARNING_FIELDS) {
    into[warning] = STRONGEST_FIRST.find((level) => level === into[warning] || level === from[warning]) ?? null;
  }
  into.isConfirmed ||= from.isConfirmed;
  into.editedAt = ctx.now();
  await saveVarieties(ctx, [into]);
}

export async function absorbSpecies(ctx: Context, from: Species, into: Species): Promise<void> {
  // The confirmed ones come last, and take in their twins from both sides.
  for (const variety of await ctx.db.find(PlantVariety, {
    where: { speciesId: from.id },
    order: { isConfirmed: 'ASC' },
  })) {
    const namesakes = await ctx.db.findBy(PlantVariety, { speciesId: into.id, nameKey: variety.nameKey });
    const twin = namesakes.find((each) => each.isConfirmed || each.holderId === variety.holderId);
    await (twin ? absorbVariety(ctx, variety, twin) : saveVarieties(ctx, [placedIn(ctx, variety, into)]));
  }
  await ctx.db.delete(Species, from.id);
}

export async function absorbGenus(ctx: Context, from: Genus, into: Genus): Promise<void> {
  into.family ??= from.family;
  await ctx.db.update(Genus, into.id, { family: into.family });
  const staying = await ctx.db.findBy(Species, { genusId: into.id });
  for (const species of await ctx.db.findBy(Species, { genusId: from.id })) {
    const twin = staying.find((each) => each.nameKey === species.nameKey);
    await (twin
      ? absorbSpecies(ctx, species, twin)
      : rewriteSpecies(ctx, { ...species, genus: into, genusId: into.id }));
  }
  await ctx.db.delete(Genus, from.id);
}

/** Stores a species' new name or genus, and brings its varieties along. */
export async function rewriteSpecies(ctx: Context, species: Species): Promise<void> {
  const varieties = await ctx.db.findBy(PlantVariety, { speciesId: species.id });
  await ctx.db.update(Species, species.id, { name: species.name, nameKey: species.nameKey, genusId: species.genus.id });
  await saveVarieties(
    ctx,
    varieties.map((variety) => placedIn(ctx, variety, species)),
  );
}
