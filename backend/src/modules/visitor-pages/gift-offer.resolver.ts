import { Ctx, ID, ObjectType, Query, Resolver } from 'type-graphql';
import type { Context } from '../../platform/context';
import { IdArg, Shown, ShownIfSet } from '../../platform/graphql';
import { PlantVariety } from '../taxonomy/variety.entity';
import { lookUpGift } from './visitor.service';

@ObjectType({ description: 'What a gift label shows to whoever scans it.' })
class GiftOffer {
  @Shown(() => String, 'The name that the plant will have.')
  displayName!: string;

  @ShownIfSet(() => PlantVariety, 'What kind of plant it is.')
  variety!: PlantVariety | null;

  @ShownIfSet(() => String, 'Where its line first came from.')
  sourceName!: string | null;

  @ShownIfSet(() => ID, 'The collection that gives it, if you are a member of that.')
  collectionId!: string | null;

  @ShownIfSet(() => ID, 'The plant that it is from, if you are a member of its collection.')
  plantId!: string | null;
}

@Resolver()
export class GiftOfferResolver {
  @Query(() => GiftOffer, { description: 'A gift that can still be claimed. Needs no token.' })
  giftOffer(@Ctx() ctx: Context, @IdArg('The id on the gift label.', 'qrCodeId') qrCodeId: string): Promise<GiftOffer> {
    return lookUpGift(ctx, qrCodeId);
  }
}
