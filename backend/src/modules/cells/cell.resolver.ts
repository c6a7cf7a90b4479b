import { Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { type Context, inCollection } from '../../platform/context';
import { CollectionArg, InputArg } from '../../platform/graphql';
import { EditCellsInput } from './cell.inputs';
import { editCells, previewCells } from './cell.service';
import { EditedCell, EditedCells } from './cell.types';

@Resolver()
export class CellResolver {
  @Mutation(() => EditedCells, { description: 'Changes plants cell by cell, as in a spreadsheet.' })
  editCells(
    @Ctx() ctx: Context,
    @InputArg(() => EditCellsInput) input: EditCellsInput,
    @CollectionArg() collectionId?: string,
  ): Promise<EditedCells> {
    return editCells(inCollection(ctx, collectionId), input);
  }

  @Query(() => [EditedCell], { description: 'What `editCells` would do. It changes nothing.' })
  cellPreview(
    @Ctx() ctx: Context,
    @InputArg(() => EditCellsInput) input: EditCellsInput,
    @CollectionArg() collectionId?: string,
  ): Promise<EditedCell[]> {
    return previewCells(inCollection(ctx, collectionId), input);
  }
}
