import { Args, Ctx, FieldResolver, Float, ID, Int, Mutation, Resolver, Root } from 'type-graphql';
import type { Context } from '../../platform/context';
import { IdArg, InputArg } from '../../platform/graphql';
import { type Page, PageArgs } from '../../platform/paging';
import { Plant } from '../plants/plant.entity';
import { PlantPage } from '../plants/plant.resolver';
import { ancestorsOf, MAX_GENERATIONS, offspring } from './lineage';
import { GerminationTestInput, PropagatePlantInput, SowPacketInput, UpdateSowingInput } from './propagation.inputs';
import { propagatePlant, sowPacket, testGermination, undoSowing } from './propagation.service';
import { Sowing } from './sowing.entity';
import { deleteSowing, germinationRate, loadSowings, updateSowing } from './sowing.service';

@Resolver(() => Plant)
export class PropagationResolver {
  @Mutation(() => [Plant], {
    description:
      'Raises plants from one. They keep its variety, source, tags and public switch, and none of its history.',
  })
  propagatePlant(
    @Ctx() ctx: Context,
    @IdArg('The packet, plant or tray.') id: string,
    @InputArg(() => PropagatePlantInput) input: PropagatePlantInput,
  ): Promise<Plant[]> {
    return propagatePlant(ctx, id, input);
  }

  @Mutation(() => Sowing, {
    description: "Sows as `propagatePlant` does: makes the plants, takes from the stock and settles the packet's task.",
  })
  sowPacket(
    @Ctx() ctx: Context,
    @IdArg('The packet.') id: string,
    @InputArg(() => SowPacketInput) input: SowPacketInput,
  ): Promise<Sowing> {
    return sowPacket(ctx, id, input);
  }

  @Mutation(() => Sowing, { description: "Records a germination test, and takes its seeds from the packet's stock." })
  testGermination(
    @Ctx() ctx: Context,
    @IdArg('The packet.') id: string,
    @InputArg(() => GerminationTestInput) input: GerminationTestInput,
  ): Promise<Sowing> {
    return testGermination(ctx, id, input);
  }

  @Mutation(() => ID, {
    description:
      "Takes a sowing back: its seed returns to the stock, its plants go to the bin and the packet's task is due again.",
  })
  undoSowing(@Ctx() ctx: Context, @IdArg('The sowing.') id: string): Promise<string> {
    return undoSowing(ctx, id);
  }

  @Mutation(() => Sowing, { description: 'Records how many seeds came up, or corrects how many were sown.' })
  updateSowing(
    @Ctx() ctx: Context,
    @IdArg('The sowing.') id: string,
    @InputArg(() => UpdateSowingInput) input: UpdateSowingInput,
  ): Promise<Sowing> {
    return updateSowing(ctx, id, input);
  }

  @Mutation(() => ID, { description: 'Takes a sowing off the record. Its seedlings stay.' })
  deleteSowing(@Ctx() ctx: Context, @IdArg('The sowing.') id: string): Promise<string> {
    return deleteSowing(ctx, id);
  }

  @FieldResolver(() => PlantPage, { description: 'The plants raised from it, the eldest first.' })
  children(@Ctx() ctx: Context, @Root('id') id: string, @Args() args: PageArgs): Promise<Page<Plant>> {
    return offspring.page(ctx, id, args);
  }

  @FieldResolver(() => Int, { description: 'How many plants were raised from it.' })
  childCount(@Ctx() ctx: Context, @Root('id') id: string): Promise<number> {
    return offspring.count(ctx, id);
  }

  @FieldResolver(() => [Plant], { description: `Up to ${MAX_GENERATIONS} generations, ending with its parent.` })
  ancestors(@Ctx() ctx: Context, @Root() plant: Plant): Promise<Plant[]> {
    return ancestorsOf(ctx, plant);
  }

  @FieldResolver(() => [Sowing], { description: 'What has been sown from it, the latest first.' })
  async sowings(@Ctx() ctx: Context, @Root('id') id: string): Promise<Sowing[]> {
    return (await loadSowings(ctx, id)) ?? [];
  }

  @FieldResolver(() => Float, {
    nullable: true,
    description: 'The share of its seeds that came up, from 0 to 1, over the sowings that have been counted.',
  })
  async germinationRate(@Ctx() ctx: Context, @Root('id') id: string): Promise<number | undefined> {
    return germinationRate((await loadSowings(ctx, id)) ?? []);
  }
}
