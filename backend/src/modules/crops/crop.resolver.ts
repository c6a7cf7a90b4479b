import { Args, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { type Context, inCollection } from '../../platform/context';
import { CollectionArg, IdArg, InputArg } from '../../platform/graphql';
import { SowingWindowArgs, UpdateCropInput } from './crop.inputs';
import { getCrop, listSowingWindows, updateCrop } from './crop.service';
import { Crop, SowingWindow } from './crop.types';

const VarietyArg = (): ParameterDecorator => IdArg('The variety.', 'varietyId');

@Resolver()
export class CropResolver {
  @Query(() => Crop, { description: 'How a variety is grown. Its values are null where nobody has said.' })
  crop(@Ctx() ctx: Context, @VarietyArg() varietyId: string, @CollectionArg() collectionId?: string): Promise<Crop> {
    return getCrop(inCollection(ctx, collectionId), varietyId);
  }

  @Query(() => [SowingWindow], {
    description: "A variety's windows that begin in a year, earliest first. None until the collection has both frosts.",
  })
  sowingWindows(
    @Ctx() ctx: Context,
    @Args() args: SowingWindowArgs,
    @CollectionArg() collectionId?: string,
  ): Promise<SowingWindow[]> {
    return listSowingWindows(inCollection(ctx, collectionId), args);
  }

  @Mutation(() => Crop, { description: "Overrules a variety's values in a collection, and those of its cultivars." })
  updateCrop(
    @Ctx() ctx: Context,
    @VarietyArg() varietyId: string,
    @InputArg(() => UpdateCropInput) input: UpdateCropInput,
    @CollectionArg() collectionId?: string,
  ): Promise<Crop> {
    return updateCrop(inCollection(ctx, collectionId), varietyId, input);
  }
}
