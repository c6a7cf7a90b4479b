import { Args, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import { type Context, inCollection } from '../../platform/context';
import { CollectionArg, IdArg, InputArg } from '../../platform/graphql';
import { Location } from '../locations/location.entity';
import { Plant } from '../plants/plant.entity';
import { loadIsOnMap, loadPosition } from './map-store';
import { DrawLocationInput, MapArgs, PlacePlantInput, UpdateMapInput } from './map.inputs';
import { drawLocation, getMap, placePlant, updateMap } from './map.service';
import { GardenMap, PlantPosition } from './map.types';

@Resolver(() => Plant)
export class MapResolver {
  @Query(() => GardenMap, { description: "A collection's map. With no filter, nothing on it matches." })
  gardenMap(@Ctx() ctx: Context, @Args() args: MapArgs, @CollectionArg() collectionId?: string): Promise<GardenMap> {
    return getMap(inCollection(ctx, collectionId), args);
  }

  @Mutation(() => GardenMap, { description: "Changes a map's picture or size. Its pins and shapes stay." })
  updateMap(
    @Ctx() ctx: Context,
    @InputArg(() => UpdateMapInput) input: UpdateMapInput,
    @CollectionArg() collectionId?: string,
  ): Promise<GardenMap> {
    return updateMap(inCollection(ctx, collectionId), input);
  }

  @Mutation(() => Location, { description: 'Gives a location its shape on the map.' })
  drawLocation(
    @Ctx() ctx: Context,
    @IdArg('The location.') id: string,
    @InputArg(() => DrawLocationInput) input: DrawLocationInput,
  ): Promise<Location> {
    return drawLocation(ctx, id, input);
  }

  @Mutation(() => Plant, { description: 'Says exactly where a plant stands.' })
  placePlant(
    @Ctx() ctx: Context,
    @IdArg('The plant.') id: string,
    @InputArg(() => PlacePlantInput) input: PlacePlantInput,
  ): Promise<Plant> {
    return placePlant(ctx, id, input);
  }

  @FieldResolver(() => Boolean, { description: 'It has a position, or stands in a location that has a shape.' })
  async isOnMap(@Ctx() ctx: Context, @Root('id') id: string): Promise<boolean> {
    return (await loadIsOnMap(ctx, id)) ?? false;
  }

  @FieldResolver(() => PlantPosition, { nullable: true, description: 'Exactly where it stands.' })
  position(@Ctx() ctx: Context, @Root('id') id: string): Promise<PlantPosition | undefined> {
    return loadPosition(ctx, id);
  }
}
