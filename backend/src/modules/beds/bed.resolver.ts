import { Args, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import type { Context } from '../../platform/context';
import { IdArg, InputArg } from '../../platform/graphql';
import { BedArgs, CreatePastCropInput, RotationArgs } from './bed.inputs';
import { createPastCrop, deletePastCrop, getBed, getRotationWarning } from './bed.service';
import { Bed, RotationWarning } from './bed.types';
import { PastCrop } from './past-crop.entity';

@Resolver()
export class BedResolver {
  @Query(() => Bed, { description: 'What is in a bed on a day, how full it is, and what grew there in other years.' })
  bed(@Ctx() ctx: Context, @IdArg('The location.') id: string, @Args() args: BedArgs): Promise<Bed> {
    return getBed(ctx, id, args);
  }

  @Query(() => RotationWarning, {
    nullable: true,
    description: "Null unless a variety's family would be back in a bed too soon.",
  })
  rotationWarning(
    @Ctx() ctx: Context,
    @IdArg('The bed.', 'locationId') id: string,
    @Args() args: RotationArgs,
  ): Promise<RotationWarning | null> {
    return getRotationWarning(ctx, id, args);
  }

  @Mutation(() => PastCrop, { description: 'Records what grew in a bed in some year, without making a plant.' })
  createPastCrop(
    @Ctx() ctx: Context,
    @InputArg(() => CreatePastCropInput) input: CreatePastCropInput,
  ): Promise<PastCrop> {
    return createPastCrop(ctx, input);
  }

  @Mutation(() => ID, { description: 'Moves such a record to the bin.' })
  deletePastCrop(@Ctx() ctx: Context, @IdArg('The record.') id: string): Promise<string> {
    return deletePastCrop(ctx, id);
  }
}
