import { Arg, Args, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { type Context, inCollection } from '../../platform/context';
import { CollectionArg, IdArg, InputArg } from '../../platform/graphql';
import { type Page, pageType } from '../../platform/paging';
import { WithinArgs } from '../locations/within.inputs';
import { listLocationPhotos, updateLocationPhoto } from './location-photo.service';
import { LocationPhoto } from './location-photo.types';
import type { Photo } from './photo.entity';
import { PhotoDetailsInput } from './photo.inputs';
import { putPhotoOnShow } from './photos-on-show';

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

  @Mutation(() => LocationPhoto, { description: "Shows a photo on the garden's public page, or stops. For the owner." })
  putPhotoOnShow(
    @Ctx() ctx: Context,
    @IdArg('A photo of a location or the garden.') id: string,
    @Arg('isOnShow', () => Boolean, { description: 'Whether visitors see it.' }) isOnShow: boolean,
  ): Promise<Photo> {
    return putPhotoOnShow(ctx, id, isOnShow);
  }
}
