import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { type Context, inCollection } from '../../platform/context';
import { CollectionArg, IdArg, InputArg } from '../../platform/graphql';
import { type Page, pageType } from '../../platform/paging';
import { codeUrl, loadPlantCodes } from '../codes/qr-code.service';
import { UpdatePlantsInput } from './bulk.inputs';
import { updatePlants } from './bulk.service';
import { duplicatePlant } from './duplicate.service';
import { loadSearchText } from './plant-filter';
import { qrCodeIdOf } from './plant-store';
import { Plant } from './plant.entity';
import { CreatePlantInput, PlantListArgs, UpdatePlantInput } from './plant.inputs';
import { createPlant, deletePlants, getPlant, getPlantByCode, listPlants, updatePlant } from './plant.service';

export const PlantPage = pageType('PlantPage', Plant);

@Resolver(() => Plant)
export class PlantResolver {
  @Query(() => PlantPage, { description: 'The plants of a collection.' })
  plants(
    @Ctx() ctx: Context,
    @Args() args: PlantListArgs,
    @CollectionArg() collectionId?: string,
  ): Promise<Page<Plant>> {
    return listPlants(inCollection(ctx, collectionId), args);
  }

  @Query(() => Plant, { nullable: true, description: 'One plant, or null with a `NOT_FOUND` error.' })
  plant(@Ctx() ctx: Context, @IdArg('The plant.') id: string): Promise<Plant> {
    return getPlant(ctx, id);
  }

  @Query(() => Plant, {
    nullable: true,
    description: 'The plant that a label leads to, or null with a `NOT_FOUND` error.',
  })
  plantByQrCode(
    @Ctx() ctx: Context,
    @IdArg('The id in any of its QR codes.', 'qrCodeId') qrCodeId: string,
  ): Promise<Plant> {
    return getPlantByCode(ctx, qrCodeId);
  }

  @Mutation(() => Plant, { description: 'Adds a plant, with a number and a QR code.' })
  createPlant(
    @Ctx() ctx: Context,
    @InputArg(() => CreatePlantInput) input: CreatePlantInput,
    @CollectionArg() collectionId?: string,
  ): Promise<Plant> {
    return createPlant(inCollection(ctx, collectionId), input);
  }

  @Mutation(() => Plant, {
    description: "Adds a plant with another's details, but none of its photos, journal or schedules.",
  })
  duplicatePlant(@Ctx() ctx: Context, @IdArg('The plant to copy.') id: string): Promise<Plant> {
    return duplicatePlant(ctx, id);
  }

  @Mutation(() => Plant, { description: 'Changes a plant.' })
  updatePlant(
    @Ctx() ctx: Context,
    @IdArg('The plant.') id: string,
    @InputArg(() => UpdatePlantInput) input: UpdatePlantInput,
  ): Promise<Plant> {
    return updatePlant(ctx, id, input);
  }

  @Mutation(() => [Plant], { description: 'Changes several plants: all of them, or none.' })
  updatePlants(
    @Ctx() ctx: Context,
    @Arg('ids', () => [ID], { description: 'Up to 5,000 plants.' }) ids: string[],
    @InputArg(() => UpdatePlantsInput) input: UpdatePlantsInput,
  ): Promise<Plant[]> {
    return updatePlants(ctx, ids, input);
  }

  @Mutation(() => ID, { description: 'Moves a plant to the bin. Plants raised from it stay.' })
  async deletePlant(@Ctx() ctx: Context, @IdArg('The plant.') id: string): Promise<string> {
    await deletePlants(ctx, { ids: [id] });
    return id;
  }

  @Mutation(() => [ID], { description: 'Deletes several plants: all of them, or none.' })
  deletePlants(
    @Ctx() ctx: Context,
    @Arg('ids', () => [ID], { description: 'Up to 5,000 plants.' }) ids: string[],
  ): Promise<string[]> {
    return deletePlants(ctx, { ids });
  }

  @FieldResolver(() => String, { description: 'The id in its QR code.' })
  qrCodeId(@Ctx() ctx: Context, @Root('id') id: string): Promise<string> {
    return qrCodeIdOf(ctx, id);
  }

  @FieldResolver(() => [String], { description: 'The ids on all its labels, `qrCodeId` first.' })
  async qrCodeIds(@Ctx() ctx: Context, @Root('id') id: string): Promise<string[]> {
    return (await loadPlantCodes(ctx, id))?.map((code) => code.id) ?? [];
  }

  @FieldResolver(() => Boolean, { description: 'A label of it has been printed.' })
  async labelPrinted(@Ctx() ctx: Context, @Root('id') id: string): Promise<boolean> {
    return (await loadPlantCodes(ctx, id))?.some((code) => code.printedAt !== null) ?? false;
  }

  @FieldResolver(() => String, {
    description: 'The words that `PlantFilter.search` looks through, without case or accents.',
  })
  async searchText(@Ctx() ctx: Context, @Root('id') id: string): Promise<string> {
    return (await loadSearchText(ctx, id)) ?? '';
  }

  @FieldResolver(() => String, { description: 'The address in its QR code.' })
  async publicUrl(@Ctx() ctx: Context, @Root('id') id: string): Promise<string> {
    return codeUrl(ctx, 'plant', await qrCodeIdOf(ctx, id));
  }
}
