import { Args, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { type Context, inCollection } from '../../platform/context';
import { CollectionArg, IdArg, InputArg } from '../../platform/graphql';
import { type Page, pageType, SearchArgs } from '../../platform/paging';
import { Plant } from '../plants/plant.entity';
import { Wish } from './wish.entity';
import { CreateWishInput, UpdateWishInput } from './wish.inputs';
import { createWish, deleteWish, fulfilWish, listWishes, updateWish } from './wish.service';

const WishPage = pageType('WishPage', Wish);

@Resolver(() => Wish)
export class WishResolver {
  @Query(() => WishPage, { description: "A collection's wishlist, by name." })
  wishes(@Ctx() ctx: Context, @Args() args: SearchArgs, @CollectionArg() collectionId?: string): Promise<Page<Wish>> {
    return listWishes(inCollection(ctx, collectionId), args);
  }

  @Mutation(() => Wish, { description: 'Puts a plant on the wishlist.' })
  createWish(
    @Ctx() ctx: Context,
    @InputArg(() => CreateWishInput) input: CreateWishInput,
    @CollectionArg() collectionId?: string,
  ): Promise<Wish> {
    return createWish(inCollection(ctx, collectionId), input);
  }

  @Mutation(() => Wish, { description: 'Changes a wish.' })
  updateWish(
    @Ctx() ctx: Context,
    @IdArg('The wish.') id: string,
    @InputArg(() => UpdateWishInput) input: UpdateWishInput,
  ): Promise<Wish> {
    return updateWish(ctx, id, input);
  }

  @Mutation(() => ID, { description: 'Moves a wish to the bin.' })
  deleteWish(@Ctx() ctx: Context, @IdArg('The wish.') id: string): Promise<string> {
    return deleteWish(ctx, id);
  }

  @Mutation(() => Plant, {
    description: "Makes a plant with a wish's name, variety, source and note, and takes the wish off the list.",
  })
  fulfilWish(@Ctx() ctx: Context, @IdArg('The wish.') id: string): Promise<Plant> {
    return fulfilWish(ctx, id);
  }
}
