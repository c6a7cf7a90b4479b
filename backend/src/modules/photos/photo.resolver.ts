import { Args, type ClassType, Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import type { Context } from '../../platform/context';
import { IdArg, InputArg } from '../../platform/graphql';
import { sole } from '../../platform/lists';
import { type Page, PageArgs, pageType } from '../../platform/paging';
import { Plant } from '../plants/plant.entity';
import { loadCoverPhoto, photosOfPlant, photoUrl } from './photo-store';
import { Photo } from './photo.entity';
import { PhotoIdsInput, UpdatePhotoInput } from './photo.inputs';
import { deletePhotos, setCoverPhoto, updatePhoto } from './photo.service';

export const PhotoPage = pageType('PhotoPage', Photo);

@Resolver(() => Photo)
export class PhotoResolver {
  @Mutation(() => Photo, { description: 'Changes a photo, or moves it to another plant.' })
  updatePhoto(
    @Ctx() ctx: Context,
    @IdArg('The photo.') id: string,
    @InputArg(() => UpdatePhotoInput) input: UpdatePhotoInput,
  ): Promise<Photo> {
    return updatePhoto(ctx, id, input);
  }

  @Mutation(() => Plant, { description: 'Makes a photo the cover of its plant.' })
  setCoverPhoto(@Ctx() ctx: Context, @IdArg('The photo.') id: string): Promise<Plant> {
    return setCoverPhoto(ctx, id);
  }

  @Mutation(() => ID, { description: 'Moves a photo to the bin.' })
  async deletePhoto(@Ctx() ctx: Context, @IdArg('The photo.') id: string): Promise<string> {
    return sole(await deletePhotos(ctx, { ids: [id] }));
  }

  @Mutation(() => [ID], {
    description: 'Moves photos to the bin, from their plants or the inbox: all of them, or none.',
  })
  deletePhotos(@Ctx() ctx: Context, @Args() args: PhotoIdsInput): Promise<string[]> {
    return deletePhotos(ctx, args);
  }
}

/** The fields that every kind of photo has. */
export function pictureResolver(type: ClassType): new () => object {
  @Resolver(() => type)
  class PictureResolver {
    @FieldResolver(() => Boolean, { description: 'You added it, and so may change or delete it even as a carer.' })
    isMine(@Ctx() ctx: Context, @Root() photo: Photo): boolean {
      return photo.authorId === ctx.viewer?.userId;
    }

    @FieldResolver(() => String, { description: 'The path of the full-size JPEG. It takes the Bearer token.' })
    url(@Root() photo: Photo): string {
      return photoUrl(photo.id, 'full');
    }

    @FieldResolver(() => String, { description: 'The path of a copy that fits a screen.' })
    previewUrl(@Root() photo: Photo): string {
      return photoUrl(photo.id, 'preview');
    }

    @FieldResolver(() => String, { description: 'The path of a copy that fits a card.' })
    thumbnailUrl(@Root() photo: Photo): string {
      return photoUrl(photo.id, 'thumbnail');
    }
  }
  return PictureResolver;
}

@Resolver(() => Plant)
export class PlantPhotosResolver {
  @FieldResolver(() => PhotoPage, { description: 'Its photos, the latest taken first.' })
  photos(@Ctx() ctx: Context, @Root('id') id: string, @Args() args: PageArgs): Promise<Page<Photo>> {
    return photosOfPlant.page(ctx, id, args);
  }

  @FieldResolver(() => Photo, {
    nullable: true,
    description: 'The photo on its card and its public page: the chosen one, or else the first added.',
  })
  coverPhoto(@Ctx() ctx: Context, @Root('id') id: string): Promise<Photo | undefined> {
    return loadCoverPhoto(ctx, id);
  }
}
