import { Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { type Context, inCollection } from '../../platform/context';
import { CollectionArg, IdArg, InputArg } from '../../platform/graphql';
import { type Page, pageType } from '../../platform/paging';
import { codeUrl, loadSourceCodeId } from '../codes/qr-code.service';
import { PlantSource } from './source.entity';
import { CreateSourceInput, SourceListArgs, UpdateSourceInput } from './source.inputs';
import { createSource, deleteSource, getSource, listSources, shareSource, updateSource } from './source.service';

const PlantSourcePage = pageType('PlantSourcePage', PlantSource);

@Resolver(() => PlantSource)
export class SourceResolver {
  @Query(() => PlantSourcePage, { description: 'The sources of a collection.' })
  sources(
    @Ctx() ctx: Context,
    @Args() args: SourceListArgs,
    @CollectionArg() collectionId?: string,
  ): Promise<Page<PlantSource>> {
    return listSources(inCollection(ctx, collectionId), args);
  }

  @Query(() => PlantSource, { nullable: true, description: 'One source, or null with a `NOT_FOUND` error.' })
  source(@Ctx() ctx: Context, @IdArg('The source.') id: string): Promise<PlantSource> {
    return getSource(ctx, id);
  }

  @Mutation(() => PlantSource, { description: 'Adds a source.' })
  createSource(
    @Ctx() ctx: Context,
    @InputArg(() => CreateSourceInput) input: CreateSourceInput,
    @CollectionArg() collectionId?: string,
  ): Promise<PlantSource> {
    return createSource(inCollection(ctx, collectionId), input);
  }

  @Mutation(() => PlantSource, { description: 'Changes a source.' })
  updateSource(
    @Ctx() ctx: Context,
    @IdArg('The source.') id: string,
    @InputArg(() => UpdateSourceInput) input: UpdateSourceInput,
  ): Promise<PlantSource> {
    return updateSource(ctx, id, input);
  }

  @Mutation(() => ID, { description: 'Deletes a source. Its plants stay.' })
  deleteSource(@Ctx() ctx: Context, @IdArg('The source.') id: string): Promise<string> {
    return deleteSource(ctx, id);
  }

  @Mutation(() => PlantSource, { description: 'Gives a source a QR code and a public page, unless it has them.' })
  async createSourceQrCode(@Ctx() ctx: Context, @IdArg('The source.') id: string): Promise<PlantSource> {
    return (await shareSource(ctx, id)).source;
  }

  @FieldResolver(() => String, { nullable: true, description: 'The id in its QR code, once one has been made.' })
  qrCodeId(@Ctx() ctx: Context, @Root('id') id: string): Promise<string | undefined> {
    return loadSourceCodeId(ctx, id);
  }

  @FieldResolver(() => String, { nullable: true, description: 'The address in its QR code, once one has been made.' })
  async publicUrl(@Ctx() ctx: Context, @Root('id') id: string): Promise<string | undefined> {
    const codeId = await loadSourceCodeId(ctx, id);
    return codeId && codeUrl(ctx, 'source', codeId);
  }
}
