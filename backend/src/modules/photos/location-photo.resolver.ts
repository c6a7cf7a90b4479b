import { Args, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { type Context, inCollection } from '../../platform/context';
import { CollectionArg, IdArg, InputArg } from '../../platform/graphql';
import { type Page, pageType } from '../../platform/paging';
import { WithinArgs } from '../locations/within.inputs';
import { listLocationPhotos, updateLocationPhoto } from './location-photo.service';
import { LocationPhoto } from './location-photo.types';
import type { Photo } from './photo.entity';
import { PhotoDetailsInput } from './photo.inputs';

const LocationPhotoPage = pageType('LocationPhotoPage', LocationPhoto);

@Resolver()
export class LocationPhotoResolver {
  @Query(() => LocationPhotoPage, {
    description: 'The photos of the garden and its locations, the latest taken first.',
  })
  locationPhotos(
    @Ctx() ctx: Context,
    @Args() args: WithinArgs,
    @CollectionArg() collectionId?: string,
  ): Promise<Page<Photo>> {
    return listLocationPhotos(inCollection(ctx, collectionId), args);
  }

  @Mutation(() => LocationPhoto, { description: 'Changes a photo of a location or the garden.' })
  updateLocationPhoto(
    @Ctx() ctx: Context,
    @IdArg('The photo.') id: string,
    @InputArg(() => PhotoDetailsInput) input: PhotoDetailsInput,
  ): Promise<Photo> {
    return updateLocationPhoto(ctx, id, input);
  }
}
