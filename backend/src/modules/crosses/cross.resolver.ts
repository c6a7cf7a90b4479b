import { Args, Ctx, FieldResolver, ID, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import { crossFormula } from '../../contract/crosses';
import { type Context, inCollection } from '../../platform/context';
import { CollectionArg, IdArg, InputArg } from '../../platform/graphql';
import { type Page, PageArgs, pageType } from '../../platform/paging';
import { Plant } from '../plants/plant.entity';
import { PlantPage } from '../plants/plant.resolver';
import { loadCrossesOfParent, loadOrigin, loadSeedlingCount, pageOfSeedlings } from './cross-lineage';
import { Cross } from './cross.entity';
import { CreateCrossInput, RaiseSeedlingsInput, SeedlingsInput, UpdateCrossInput } from './cross.inputs';
import { createCross, deleteCross, getCross, listCrosses, updateCross } from './cross.service';
import { addSeedlings, raiseSeedlings, removeSeedlings } from './seedling.service';

const CrossPage = pageType('CrossPage', Cross);

@Resolver(() => Cross)
export class CrossResolver {
  @Query(() => CrossPage, { description: "A collection's crosses, the latest first." })
  crosses(@Ctx() ctx: Context, @Args() args: PageArgs, @CollectionArg() collectionId?: string): Promise<Page<Cross>> {
    return listCrosses(inCollection(ctx, collectionId), args);
  }

  @Query(() => Cross, { nullable: true, description: 'One cross, whichever of your collections it is in.' })
  cross(@Ctx() ctx: Context, @IdArg('The cross.') id: string): Promise<Cross> {
    return getCross(ctx, id);
  }

  @Mutation(() => Cross, { description: 'Records a cross.' })
  createCross(
    @Ctx() ctx: Context,
    @InputArg(() => CreateCrossInput) input: CreateCrossInput,
    @CollectionArg() collectionId?: string,
  ): Promise<Cross> {
    return createCross(inCollection(ctx, collectionId), input);
  }

  @Mutation(() => Cross, { description: 'Changes a cross. Its seedlings keep their names.' })
  updateCross(
    @Ctx() ctx: Context,
    @IdArg('The cross.') id: string,
    @InputArg(() => UpdateCrossInput) input: UpdateCrossInput,
  ): Promise<Cross> {
    return updateCross(ctx, id, input);
  }

  @Mutation(() => ID, { description: 'Moves a cross to the bin. Its seedlings stay.' })
  deleteCross(@Ctx() ctx: Context, @IdArg('The cross.') id: string): Promise<string> {
    return deleteCross(ctx, id);
  }

  @Mutation(() => [Plant], { description: 'Makes plants from a cross, named by its formula.' })
  raiseSeedlings(
    @Ctx() ctx: Context,
    @IdArg('The cross.') id: string,
    @InputArg(() => RaiseSeedlingsInput) input: RaiseSeedlingsInput,
  ): Promise<Plant[]> {
    return raiseSeedlings(ctx, id, input);
  }

  @Mutation(() => Cross, { description: 'Records that plants came from a cross.' })
  addSeedlings(
    @Ctx() ctx: Context,
    @IdArg('The cross.') id: string,
    @InputArg(() => SeedlingsInput) input: SeedlingsInput,
  ): Promise<Cross> {
    return addSeedlings(ctx, id, input);
  }

  @Mutation(() => Cross, { description: 'Records that plants did not come from a cross after all. They stay.' })
  removeSeedlings(
    @Ctx() ctx: Context,
    @IdArg('The cross.') id: string,
    @InputArg(() => SeedlingsInput) input: SeedlingsInput,
  ): Promise<Cross> {
    return removeSeedlings(ctx, id, input);
  }

  @FieldResolver(() => String, { description: 'Both names, the seed parent first: `Alba × Rubra`.' })
  formula(@Root() cross: Cross): string {
    return crossFormula(cross.seedParentName, cross.pollenParentName);
  }

  @FieldResolver(() => PlantPage, { description: 'The plants that came from it, by name.' })
  seedlings(@Ctx() ctx: Context, @Root() cross: Cross, @Args() args: PageArgs): Promise<Page<Plant>> {
    return pageOfSeedlings(ctx, cross.id, args);
  }

  @FieldResolver(() => Int, { description: 'How many plants came from it.' })
  async seedlingCount(@Ctx() ctx: Context, @Root() cross: Cross): Promise<number> {
    return (await loadSeedlingCount(ctx, cross.id)) ?? 0;
  }
}

@Resolver(() => Plant)
export class PlantCrossesResolver {
  @FieldResolver(() => Cross, {
    nullable: true,
    description: 'The cross that it is a seedling of, which has both its parents.',
  })
  fromCross(@Ctx() ctx: Context, @Root('id') id: string): Promise<Cross | undefined> {
    return loadOrigin(ctx, id);
  }

  @FieldResolver(() => [Cross], { description: 'The crosses that it is a parent of, the latest first.' })
  async crosses(@Ctx() ctx: Context, @Root('id') id: string): Promise<Cross[]> {
    return (await loadCrossesOfParent(ctx, id)) ?? [];
  }
}
