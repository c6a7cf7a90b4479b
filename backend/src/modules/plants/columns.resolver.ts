import { Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import { groupBy } from '../../contract/groups';
import { type Context, inCollection } from '../../platform/context';
import { CollectionArg } from '../../platform/graphql';
import { readInput } from '../../platform/input';
import { loader } from '../../platform/loaders';
import { type Page, pageType } from '../../platform/paging';
import { CellArgs } from './column.inputs';
import { loadCells } from './columns';
import { listPlantGroups, PlantGroup, PlantGroupArgs } from './groups.service';
import { Plant } from './plant.entity';

const PlantGroupPage = pageType('PlantGroupPage', PlantGroup);

const ID_LENGTH = 36;

/** A key is a plant's id, and then its collection and columns as JSON. */
const loadByKey = loader(async (ctx, keys) => {
  const cells = new Map<string, Array<string | null>>();
  for (const [wanted, alike] of groupBy(keys, (key) => key.slice(ID_LENGTH))) {
    const [collectionId, given] = JSON.parse(wanted) as [string, unknown];
    const { columns } = readInput(CellArgs, { columns: given });
    const ids = alike.map((key) => key.slice(0, ID_LENGTH));
    for (const [id, texts] of await loadCells(ctx, collectionId, ids, columns)) cells.set(id + wanted, texts);
  }
  return cells;
});

@Resolver(() => Plant)
export class ColumnsResolver {
  @Query(() => PlantGroupPage, { description: 'Counts and totals over all the plants that match.' })
  plantGroups(
    @Ctx() ctx: Context,
    @Args() args: PlantGroupArgs,
    @CollectionArg() collectionId?: string,
  ): Promise<Page<PlantGroup>> {
    return listPlantGroups(inCollection(ctx, collectionId), args);
  }

  @FieldResolver(() => [String], { nullable: 'items', description: 'Each column as text, or null where it is empty.' })
  async cells(
    @Ctx() ctx: Context,
    @Root('id') id: string,
    @Root('collectionId') collectionId: string,
    @Args() { columns }: CellArgs,
  ): Promise<Array<string | null>> {
    return (await loadByKey(ctx, id + JSON.stringify([collectionId, columns]))) ?? [];
  }
}
