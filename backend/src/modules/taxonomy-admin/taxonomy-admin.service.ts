import { msg } from '../../contract/message';
import { foldText } from '../../contract/text';
import { conflict, invalid } from '../../platform/errors';
import { operation } from '../../platform/operation';
import { Plant } from '../plants/plant.entity';
import { Genus } from '../taxonomy/genus.entity';
import { Species } from '../taxonomy/species.entity';
import { requireGenus, requireSpecies, requireVariety, saveVarieties } from '../taxonomy/taxon-store';
import { UpdateGenusInput, UpdateSpeciesInput } from '../taxonomy/taxonomy.inputs';
import { dropEmptySpecies } from '../taxonomy/unconfirmed';
import { PlantVariety } from '../taxonomy/variety.entity';
import type { Context } from '../../platform/context';
import { absorbGenus, absorbSpecies, absorbVariety, placedIn, rewriteSpecies } from './merging';
import { NAME_CONFLICTS } from './variety-edit.service';

const CURATING = { access: 'admin', writes: true, conflicts: NAME_CONFLICTS } as const;

export const updateGenus = operation(
  { ...CURATING, input: UpdateGenusInput },
  async (ctx, id: string, input: UpdateGenusInput): Promise<Genus> => {
    const old = await requireGenus(ctx, id);
    const changed = { ...old, ...input };
    const genus = { ...changed, nameKey: foldText(changed.name) };
    const varieties =
      genus.name === old.name ? [] : await ctx.db.findBy(PlantVariety, { species: { genusId: old.id } });
    await ctx.db.update(Genus, old.id, genus);
    await saveVarieties(
      ctx,
      varieties.map((variety) => placedIn(ctx, variety, { ...variety.species, genus })),
    );
    return genus;
  },
);

export const updateSpecies = operation(
  { ...CURATING, input: UpdateSpeciesInput },
  async (ctx, id: string, input: UpdateSpeciesInput): Promise<Species> => {
    const old = await requireSpecies(ctx, id);
    const { name = old.name, genusId } = input;
    const genus = genusId === undefined ? old.genus : await requireGenus(ctx, genusId);
    const species = { ...old, name, nameKey: foldText(name), genus, genusId: genus.id };
    await rewriteSpecies(ctx, species);
    return species;
  },
);

export const moveVariety = operation(CURATING, async (ctx, id: string, speciesId: string): Promise<PlantVariety> => {
  const variety = placedIn(ctx, await requireVariety(ctx, id), await requireSpecies(ctx, speciesId));
  await saveVarieties(ctx, [variety]);
  return variety;
});

function merging<T extends { id: string }>(
  find: (ctx: Context, id: string) => Promise<T>,
  absorb: (ctx: Context, from: T, into: T) => Promise<void>,
): (ctx: Context, id: string, intoId: string) => Promise<T> {
  return operation(CURATING, async (ctx, id: string, intoId: string): Promise<T> => {
    const from = await find(ctx, id);
    const into = await find(ctx, intoId);
    if (from.id === into.id) throw invalid('intoId', msg('Choose a different one to merge into'));
    await absorb(ctx, from, into);
    return into;
  });
}

export const mergeGenus = merging(requireGenus, absorbGenus);
export const mergeSpecies = merging(requireSpecies, absorbSpecies);
export const mergeVariety = merging(requireVariety, async (ctx, from, into) => {
  await absorbVariety(ctx, from, into);
  await dropEmptySpecies(ctx, [from.speciesId]);
});

export const deleteGenus = operation(CURATING, async (ctx, id: string): Promise<string> => {
  await requireGenus(ctx, id);
  if (await ctx.db.existsBy(PlantVariety, { species: { genusId: id } })) {
    throw conflict(msg('This genus has varieties, so it cannot be deleted. Merge it into another instead'));
  }
  await ctx.db.delete(Species, { genusId: id });
  await ctx.db.delete(Genus, id);
  return id;
});

export const deleteSpecies = operation(CURATING, async (ctx, id: string): Promise<string> => {
  await requireSpecies(ctx, id);
  if (await ctx.db.existsBy(PlantVariety, { speciesId: id })) {
    throw conflict(msg('This species has varieties, so it cannot be deleted. Merge it into another instead'));
  }
  await ctx.db.delete(Species, id);
  return id;
});

export const deleteVariety = operation(CURATING, async (ctx, id: string): Promise<string> => {
  await requireVariety(ctx, id);
  if (await ctx.db.existsBy(Plant, { plantVarietyId: id })) {
    throw conflict(msg('Plants use this variety, so it cannot be deleted. Merge it into another instead'));
  }
  await ctx.db.delete(PlantVariety, id);
  return id;
});
