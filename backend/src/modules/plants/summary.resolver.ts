import { Ctx, FieldResolver, Int, Query, Resolver, Root } from 'type-graphql';
import { type Context, inCollection } from '../../platform/context';
import { CollectionArg, OptionalArg } from '../../platform/graphql';
import { PlantSource } from '../sources/source.entity';
import { loadLivingCountOfSource, loadPlantCountOfSource, summariseCollection } from './summary.service';
import { CollectionSummary } from './summary.types';

@Resolver(() => PlantSource)
export class SummaryResolver {
  @Query(() => CollectionSummary, { description: 'A collection in figures.' })
  collectionSummary(
    @Ctx() ctx: Context,
    @CollectionArg() collectionId?: string,
    @OptionalArg(
      'living',
      () => Boolean,
      'Leaves finished, dead and given-away plants out of the counts of plants, kinds, types and tags.',
    )
    living?: boolean,
  ): Promise<CollectionSummary> {
    return summariseCollection(inCollection(ctx, collectionId), living === true);
  }

  @FieldResolver(() => Int, { description: 'How many plants came from it.' })
  async plantCount(@Ctx() ctx: Context, @Root('id') id: string): Promise<number> {
    return (await loadPlantCountOfSource(ctx, id)) ?? 0;
  }

  @FieldResolver(() => Int, { description: 'How many of its plants are seeds, growing or dormant.' })
  async livingCount(@Ctx() ctx: Context, @Root('id') id: string): Promise<number> {
    return (await loadLivingCountOfSource(ctx, id)) ?? 0;
  }
}
