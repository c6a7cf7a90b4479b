import { Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import type { Freshness } from '../../contract/seeds';
import { type Context, inCollection } from '../../platform/context';
import { CollectionArg } from '../../platform/graphql';
import { type Page, pageType } from '../../platform/paging';
import { loadPlant } from '../plants/plant-store';
import { Plant } from '../plants/plant.entity';
import { loadFreshness } from './packet-store';
import { PacketListArgs } from './packet.inputs';
import { listPackets } from './packet.service';
import { FreshnessEnum, Packet } from './packet.types';

const PacketPage = pageType('PacketPage', Packet);

@Resolver(() => Packet)
export class PacketResolver {
  @Query(() => PacketPage, { description: "A collection's seed box, by name." })
  packets(
    @Ctx() ctx: Context,
    @Args() args: PacketListArgs,
    @CollectionArg() collectionId?: string,
  ): Promise<Page<Packet>> {
    return listPackets(inCollection(ctx, collectionId), args);
  }

  @FieldResolver(() => Plant, { description: 'The packet itself.' })
  plant(@Ctx() ctx: Context, @Root() packet: Packet): Promise<Plant | undefined> {
    return loadPlant(ctx, packet.id);
  }
}

@Resolver(() => Plant)
export class PlantFreshnessResolver {
  @FieldResolver(() => FreshnessEnum, { nullable: true, description: 'Of a packet: whether it is old.' })
  freshness(@Ctx() ctx: Context, @Root() { id, collectionId, status }: Plant): Promise<Freshness | undefined> {
    return loadFreshness(ctx, status === 'SEED' ? `${collectionId} ${id}` : null);
  }
}
