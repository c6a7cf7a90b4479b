import { Ctx, FieldResolver, Int, Query, Resolver, Root } from 'type-graphql';
import { type Context, inCollection } from '../../platform/context';
import { CollectionArg } from '../../platform/graphql';
import { PlantSource } from '../sources/source.entity';
import { loadPlantCountOfSource, summariseCollection } from './summary.service';
import { CollectionSummary } from './summary.types';

@Resolver(() => PlantSource)
export class SummaryResolver {
  @Query(() => CollectionSummary, { description: 'A collection in figures.' })
  collectionSummary(@Ctx() ctx: Context, @CollectionArg() collectionId?: string): Promise<CollectionSummary> {
    return summariseCollection(inCollection(ctx, collectionId));
  }

  @FieldResolver(() => Int, { description: 'How many plants came from it.' })
  async plantCount(@Ctx() ctx: Context, @Root() source: PlantSource): Promise<number> {
    return (await loadPlantCountOfSource(ctx, source.id)) ?? 0;
  }
}
