import { Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import type { Context } from '../../platform/context';
import { IdArg, InputArg } from '../../platform/graphql';
import { Genus } from '../taxonomy/genus.entity';
import { Species } from '../taxonomy/species.entity';
import { UpdateGenusInput, UpdateSpeciesInput, UpdateVarietyInput } from '../taxonomy/taxonomy.inputs';
import { PlantVariety } from '../taxonomy/variety.entity';
import {
  deleteGenus,
  deleteSpecies,
  deleteVariety,
  mergeGenus,
  mergeSpecies,
  mergeVariety,
  moveVariety,
  updateGenus,
  updateSpecies,
} from './taxonomy-admin.service';
import { canEditVariety, updateVariety } from './variety-edit.service';

@Resolver(() => PlantVariety)
export class TaxonomyAdminResolver {
  @FieldResolver(() => Boolean, { description: 'Whether you may change it with `updateVariety`.' })
  canEdit(@Ctx() ctx: Context, @Root() variety: PlantVariety): Promise<boolean> {
    return canEditVariety(ctx, variety);
  }

  @Mutation(() => PlantVariety, { description: 'Moves a variety to another species. For administrators.' })
  moveVariety(
    @Ctx() ctx: Context,
    @IdArg('The variety.') id: string,
    @IdArg('Its new species.', 'speciesId') speciesId: string,
  ): Promise<PlantVariety> {
    return moveVariety(ctx, id, speciesId);
  }

  @Mutation(() => PlantVariety, {
    description: 'Changes a variety. For its creator until others use it, and for administrators.',
  })
  updateVariety(
    @Ctx() ctx: Context,
    @IdArg('The variety.') id: string,
    @InputArg(() => UpdateVarietyInput) input: UpdateVarietyInput,
  ): Promise<PlantVariety> {
    return updateVariety(ctx, id, input);
  }

  @Mutation(() => PlantVariety, {
    description: 'Gives the plants and names of a variety to another, and deletes it. For administrators.',
  })
  mergeVariety(
    @Ctx() ctx: Context,
    @IdArg('The variety that goes.') id: string,
    @IdArg('The variety that stays.', 'intoId') intoId: string,
  ): Promise<PlantVariety> {
    return mergeVariety(ctx, id, intoId);
  }

  @Mutation(() => ID, { description: 'Deletes a variety that no plant uses. For administrators.' })
  deleteVariety(@Ctx() ctx: Context, @IdArg('The variety.') id: string): Promise<string> {
    return deleteVariety(ctx, id);
  }

  @Mutation(() => Species, { description: 'Renames a species or moves it to another genus. For administrators.' })
  updateSpecies(
    @Ctx() ctx: Context,
    @IdArg('The species.') id: string,
    @InputArg(() => UpdateSpeciesInput) input: UpdateSpeciesInput,
  ): Promise<Species> {
    return updateSpecies(ctx, id, input);
  }

  @Mutation(() => Species, {
    description: 'Gives the varieties of a species to another, and deletes it. For administrators.',
  })
  mergeSpecies(
    @Ctx() ctx: Context,
    @IdArg('The species that goes.') id: string,
    @IdArg('The species that stays.', 'intoId') intoId: string,
  ): Promise<Species> {
    return mergeSpecies(ctx, id, intoId);
  }

  @Mutation(() => ID, { description: 'Deletes a species that has no varieties. For administrators.' })
  deleteSpecies(@Ctx() ctx: Context, @IdArg('The species.') id: string): Promise<string> {
    return deleteSpecies(ctx, id);
  }

  @Mutation(() => Genus, { description: 'Renames a genus or sets its family. For administrators.' })
  updateGenus(
    @Ctx() ctx: Context,
    @IdArg('The genus.') id: string,
    @InputArg(() => UpdateGenusInput) input: UpdateGenusInput,
  ): Promise<Genus> {
    return updateGenus(ctx, id, input);
  }

  @Mutation(() => Genus, {
    description: 'Gives the species of a genus to another, and deletes it. For administrators.',
  })
  mergeGenus(
    @Ctx() ctx: Context,
    @IdArg('The genus that goes.') id: string,
    @IdArg('The genus that stays.', 'intoId') intoId: string,
  ): Promise<Genus> {
    return mergeGenus(ctx, id, intoId);
  }

  @Mutation(() => ID, { description: 'Deletes a genus that has no varieties. For administrators.' })
  deleteGenus(@Ctx() ctx: Context, @IdArg('The genus.') id: string): Promise<string> {
    return deleteGenus(ctx, id);
  }
}
