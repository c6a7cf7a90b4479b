import { Args, Ctx, FieldResolver, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import { type Context, inCollection } from '../../platform/context';
import { CollectionArg, IdArg, InputArg } from '../../platform/graphql';
import { type Page, pageType, SearchArgs } from '../../platform/paging';
import { loadMember } from '../collections/member.service';
import { Member } from '../collections/member.types';
import { Location } from './location.entity';
import { CreateLocationInput, UpdateLocationInput } from './location.inputs';
import { loadLocationNames, loadLocationPath } from './location-tree';
import { createLocation, getLocation, listLocations, loadInnerLocations, updateLocation } from './location.service';

const LocationPage = pageType('LocationPage', Location);

@Resolver(() => Location)
export class LocationResolver {
  @Query(() => LocationPage, { description: 'The locations of a collection by name, each before those inside it.' })
  locations(
    @Ctx() ctx: Context,
    @Args() args: SearchArgs,
    @CollectionArg() collectionId?: string,
  ): Promise<Page<Location>> {
    return listLocations(inCollection(ctx, collectionId), args);
  }

  @Query(() => Location, { nullable: true, description: 'One location, or null with a `NOT_FOUND` error.' })
  location(@Ctx() ctx: Context, @IdArg('The location.') id: string): Promise<Location> {
    return getLocation(ctx, id);
  }

  @Mutation(() => Location, { description: 'Adds a location.' })
  createLocation(
    @Ctx() ctx: Context,
    @InputArg(() => CreateLocationInput) input: CreateLocationInput,
    @CollectionArg() collectionId?: string,
  ): Promise<Location> {
    return createLocation(inCollection(ctx, collectionId), input);
  }

  @Mutation(() => Location, { description: 'Renames a location, or moves it with all that is in it.' })
  updateLocation(
    @Ctx() ctx: Context,
    @IdArg('The location.') id: string,
    @InputArg(() => UpdateLocationInput) input: UpdateLocationInput,
  ): Promise<Location> {
    return updateLocation(ctx, id, input);
  }

  @FieldResolver(() => String, { description: 'Its name after those that it is inside: `Greenhouse › Bench 2`.' })
  async path(@Ctx() ctx: Context, @Root('id') id: string, @Root('name') name: string): Promise<string> {
    return (await loadLocationPath(ctx, id)) ?? name;
  }

  @FieldResolver(() => Int, { description: 'How many locations it is inside.' })
  async depth(@Ctx() ctx: Context, @Root('parentId') parentId: string | null): Promise<number> {
    return (await loadLocationNames(ctx, parentId))?.length ?? 0;
  }

  @FieldResolver(() => Member, { nullable: true, description: 'The member that it is itself assigned to.' })
  assignee(
    @Ctx() ctx: Context,
    @Root('collectionId') collectionId: string,
    @Root('assigneeId') assigneeId: string | null,
  ): Promise<Member | undefined> {
    return loadMember(ctx, collectionId, assigneeId);
  }

  @FieldResolver(() => [Location], { description: 'The locations directly inside it, by name.' })
  async children(@Ctx() ctx: Context, @Root('id') id: string): Promise<Location[]> {
    return (await loadInnerLocations(ctx, id)) ?? [];
  }
}
