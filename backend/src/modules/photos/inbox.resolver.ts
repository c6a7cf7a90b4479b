import { Args, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import { type Context, inCollection } from '../../platform/context';
import { CollectionArg, InputArg } from '../../platform/graphql';
import { type Page, PageArgs, pageType } from '../../platform/paging';
import { loadPlant } from '../plants/plant-store';
import { Plant } from '../plants/plant.entity';
import { assignPhotos, listInbox, loadProposedPlantId, returnPhotosToInbox } from './inbox.service';
import { InboxPhoto } from './inbox.types';
import { Photo } from './photo.entity';
import { AssignPhotosInput, PhotoIdsInput } from './photo.inputs';

const InboxPhotoPage = pageType('InboxPhotoPage', InboxPhoto);

@Resolver(() => InboxPhoto)
export class InboxResolver {
  @Query(() => InboxPhotoPage, { description: 'The photos that have no plant yet, in the order they were taken.' })
  photoInbox(
    @Ctx() ctx: Context,
    @Args() args: PageArgs,
    @CollectionArg() collectionId?: string,
  ): Promise<Page<Photo>> {
    return listInbox(inCollection(ctx, collectionId), args);
  }

  @Mutation(() => [Photo], { description: 'Gives photos in the inbox to plants: all of them, or none.' })
  assignPhotos(@Ctx() ctx: Context, @InputArg(() => AssignPhotosInput) input: AssignPhotosInput): Promise<Photo[]> {
    return assignPhotos(ctx, input);
  }

  @Mutation(() => [InboxPhoto], { description: 'Takes photos from their plants, and puts them in the inbox.' })
  returnPhotosToInbox(@Ctx() ctx: Context, @Args() args: PhotoIdsInput): Promise<Photo[]> {
    return returnPhotosToInbox(ctx, args);
  }

  @FieldResolver(() => Boolean, { description: "It was uploaded as showing a label's QR code." })
  showsLabel(@Root() photo: Photo): boolean {
    return photo.labelCode !== null;
  }

  @FieldResolver(() => Plant, {
    nullable: true,
    description: 'The plant of the last label that was photographed up to this shot, on the same day.',
  })
  async proposedPlant(@Ctx() ctx: Context, @Root() photo: Photo): Promise<Plant | undefined> {
    return loadPlant(ctx, await loadProposedPlantId(ctx, photo.id));
  }
}
