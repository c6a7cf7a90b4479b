import { Args, Ctx, Query, Resolver } from 'type-graphql';
import { type Context, inCollection } from '../../platform/context';
import { CollectionArg } from '../../platform/graphql';
import { type Page, PageArgs, pageType } from '../../platform/paging';
import { listYields } from './yield.service';
import { Yield } from './yield.types';

const YieldPage = pageType('YieldPage', Yield);

@Resolver(() => Yield)
export class YieldResolver {
  @Query(() => YieldPage, { description: 'Harvests totalled by variety and year: newest year first, then heaviest.' })
  yields(@Ctx() ctx: Context, @Args() args: PageArgs, @CollectionArg() collectionId?: string): Promise<Page<Yield>> {
    return listYields(inCollection(ctx, collectionId), args);
  }
}
