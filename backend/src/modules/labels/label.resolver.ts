import { Ctx, ID, Int, Mutation, Query, Resolver } from 'type-graphql';
import { type Context, inCollection } from '../../platform/context';
import { CollectionArg, IdArg, InputArg, OptionalArg } from '../../platform/graphql';
import { Plant } from '../plants/plant.entity';
import { CreatePlantInput, PlantFilter, PlantSort } from '../plants/plant.inputs';
import { attachLabel, createPlantWithLabel, getCode } from './blank-code.service';
import { LabelRunInput } from './label.inputs';
import { listPlantIds, previewLabels } from './label.service';
import { LabelCode, LabelPreview } from './label.types';

@Resolver()
export class LabelResolver {
  @Query(() => LabelPreview, {
    description: 'One page of the labels that `POST /api/labels/pdf` would print. Changes nothing.',
  })
  labelPreview(
    @Ctx() ctx: Context,
    @InputArg(() => LabelRunInput) input: LabelRunInput,
    @OptionalArg('page', () => Int, 'The page, counted from 1.') page?: number,
  ): Promise<LabelPreview> {
    return previewLabels(ctx, page ?? 1, input);
  }

  @Query(() => [ID], {
    description: 'The ids of the first 5,000 plants that match, for acting on all of them.',
  })
  plantIds(
    @Ctx() ctx: Context,
    @OptionalArg('filter', () => PlantFilter, 'Which plants.') filter?: PlantFilter,
    @CollectionArg() collectionId?: string,
    @OptionalArg('sort', () => PlantSort, 'By number unless given.') sort?: PlantSort,
    @OptionalArg('offset', () => Int, 'How many to pass over first.') offset?: number,
  ): Promise<string[]> {
    return listPlantIds(inCollection(ctx, collectionId), { filter, sort, offset });
  }

  @Query(() => LabelCode, { nullable: true, description: 'What a label leads to, or null with a `NOT_FOUND` error.' })
  labelCode(
    @Ctx() ctx: Context,
    @IdArg('The id in the QR code, or its last six characters.') id: string,
  ): Promise<LabelCode> {
    return getCode(ctx, id);
  }

  @Mutation(() => Plant, { description: 'Makes a blank label lead to a plant. Its other labels keep working.' })
  attachLabel(
    @Ctx() ctx: Context,
    @IdArg('The id in the QR code.', 'qrCodeId') qrCodeId: string,
    @IdArg('A plant in the collection that printed the label.', 'plantId') plantId: string,
  ): Promise<Plant> {
    return attachLabel(ctx, qrCodeId, plantId);
  }

  @Mutation(() => Plant, {
    description: 'Adds a plant whose QR code is a blank label, in the collection that printed it.',
  })
  createPlantWithLabel(
    @Ctx() ctx: Context,
    @IdArg('The id in the QR code.', 'qrCodeId') qrCodeId: string,
    @InputArg(() => CreatePlantInput) input: CreatePlantInput,
  ): Promise<Plant> {
    return createPlantWithLabel(ctx, qrCodeId, input);
  }
}
