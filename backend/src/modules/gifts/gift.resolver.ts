import { Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import { hasRole } from '../../platform/access';
import { type Context, inCollection } from '../../platform/context';
import { CollectionArg, IdArg, OptionalArg } from '../../platform/graphql';
import { codeUrl } from '../codes/qr-code.service';
import { Plant } from '../plants/plant.entity';
import { loadDescent } from './descent';
import { Forebear, Gift } from './gift.entity';
import { claimGift, createGift, loadGiftsOfPlant, withdrawGift } from './gift.service';

@Resolver(() => Gift)
export class GiftResolver {
  @Mutation(() => Gift, {
    description: "Makes a gift label. It passes on the plant's variety, original source and descent, and nothing else.",
  })
  createGift(
    @Ctx() ctx: Context,
    @IdArg('The plant that the cutting or division is from.', 'plantId') plantId: string,
    @OptionalArg('displayName', () => String, "The name that the receiver gets: the plant's own unless given.")
    displayName?: string,
  ): Promise<Gift> {
    return createGift(ctx, plantId, { displayName });
  }

  @Mutation(() => ID, { description: 'Stops a gift that nobody has claimed.' })
  withdrawGift(@Ctx() ctx: Context, @IdArg('The gift.') id: string): Promise<string> {
    return withdrawGift(ctx, id);
  }

  @Mutation(() => Plant, { description: 'Takes a gift into a collection. Its label then opens the new plant.' })
  claimGift(
    @Ctx() ctx: Context,
    @IdArg('The id on the gift label.', 'qrCodeId') qrCodeId: string,
    @CollectionArg() collectionId?: string,
  ): Promise<Plant> {
    return claimGift(inCollection(ctx, collectionId), qrCodeId);
  }

  @FieldResolver(() => String, { description: 'The address on its label.' })
  publicUrl(@Ctx() ctx: Context, @Root() gift: Gift): string {
    return codeUrl(ctx, 'plant', gift.qrCodeId);
  }
}

@Resolver(() => Plant)
export class PlantGiftsResolver {
  @FieldResolver(() => [Gift], {
    description: 'Gift labels made from it, newest first. Viewers get none, since the address claims the gift.',
  })
  async gifts(
    @Ctx() ctx: Context,
    @Root('collectionId') collectionId: string,
    @Root('id') id: string,
  ): Promise<Gift[]> {
    const maySee = hasRole(ctx, collectionId, 'EDITOR') && !ctx.viewer?.readOnly;
    return (maySee && (await loadGiftsOfPlant(ctx, id))) || [];
  }

  @FieldResolver(() => [Forebear], {
    description: 'Its forebears in other gardens, nearest first, if it or an ancestor came as a gift.',
  })
  async descent(@Ctx() ctx: Context, @Root('id') id: string): Promise<Forebear[]> {
    return (await loadDescent(ctx, id)) ?? [];
  }
}
