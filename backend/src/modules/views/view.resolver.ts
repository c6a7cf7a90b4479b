import { Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { type Context, inCollection } from '../../platform/context';
import { CollectionArg, IdArg, InputArg } from '../../platform/graphql';
import { PlantView } from './view.entity';
import { CreateViewInput, PublishViewInput, UpdateViewInput } from './view.inputs';
import { createView, deleteView, listViews, publicUrlOf, publishView, unpublishView, updateView } from './view.service';

@Resolver(() => PlantView)
export class ViewResolver {
  @Query(() => [PlantView], { description: "Your own views and the collection's, by name." })
  views(@Ctx() ctx: Context, @CollectionArg() collectionId?: string): Promise<PlantView[]> {
    return listViews(inCollection(ctx, collectionId));
  }

  @Mutation(() => PlantView, { description: 'Saves a view.' })
  createView(
    @Ctx() ctx: Context,
    @InputArg(() => CreateViewInput) input: CreateViewInput,
    @CollectionArg() collectionId?: string,
  ): Promise<PlantView> {
    return createView(inCollection(ctx, collectionId), input);
  }

  @Mutation(() => PlantView, { description: 'Changes a view. If it is published, the public page follows its filter.' })
  updateView(
    @Ctx() ctx: Context,
    @IdArg('The view.') id: string,
    @InputArg(() => UpdateViewInput) input: UpdateViewInput,
  ): Promise<PlantView> {
    return updateView(ctx, id, input);
  }

  @Mutation(() => ID, { description: 'Deletes a view, and ends its public link.' })
  deleteView(@Ctx() ctx: Context, @IdArg('The view.') id: string): Promise<string> {
    return deleteView(ctx, id);
  }

  @Mutation(() => PlantView, {
    description: 'Shows some columns of a view to anyone with its link, and shares it with all members.',
  })
  publishView(
    @Ctx() ctx: Context,
    @IdArg('The view.') id: string,
    @InputArg(() => PublishViewInput) input: PublishViewInput,
  ): Promise<PlantView> {
    return publishView(ctx, id, input);
  }

  @Mutation(() => PlantView, { description: "Ends a view's public link for good." })
  unpublishView(@Ctx() ctx: Context, @IdArg('The view.') id: string): Promise<PlantView> {
    return unpublishView(ctx, id);
  }

  @FieldResolver(() => Boolean, { description: 'Every member sees it.' })
  isShared(@Root() view: PlantView): boolean {
    return view.ownerId === null;
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: 'Its link, if it is published. Given only to a signed-in editor.',
  })
  publicUrl(@Ctx() ctx: Context, @Root() view: PlantView): string | null {
    return publicUrlOf(ctx, view);
  }
}
