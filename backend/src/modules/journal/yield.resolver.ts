import { Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import { type Context, inCollection } from '../../platform/context';
import { CollectionArg } from '../../platform/graphql';
import { type Page, PageArgs, pageType } from '../../platform/paging';
import { loadPlant } from '../plants/plant-store';
import { Plant } from '../plants/plant.entity';
import { loadVariety } from '../taxonomy/taxon-store';
import { PlantVariety } from '../taxonomy/variety.entity';
import { listYields } from './yield.service';
import { Yield } from './yield.types';

const YieldPage = pageType('YieldPage', Yield);

@Resolver(() => Yield)
export class YieldResolver {
  @Query(() => YieldPage, { description: 'Harvests totalled by variety and year: newest year first, then heaviest.' })
  yields(@Ctx() ctx: Context, @Args() args: PageArgs, @CollectionArg() collectionId?: string): Promise<Page<Yield>> {
    return listYields(inCollection(ctx, collectionId), args);
  }

  @FieldResolver(() => PlantVariety, { nullable: true, description: 'The variety.' })
  variety(@Ctx() ctx: Context, @Root() total: Yield): Promise<PlantVariety | undefined> {
    return loadVariety(ctx, total.plantVarietyId);
  }

  @FieldResolver(() => Plant, { nullable: true, description: 'The plant, if it has no variety.' })
  plant(@Ctx() ctx: Context, @Root() total: Yield): Promise<Plant | undefined> {
    return loadPlant(ctx, total.plantId);
  }
}
