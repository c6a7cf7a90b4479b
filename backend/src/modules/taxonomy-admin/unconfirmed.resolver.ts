import { Args, Ctx, FieldResolver, ID, Mutation, ObjectType, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '../../platform/context';
import { IdArg, Shown } from '../../platform/graphql';
import { type Page, pageType, SearchArgs } from '../../platform/paging';
import { loadVariety } from '../taxonomy/taxon-store';
import { PlantVariety } from '../taxonomy/variety.entity';
import { confirmVariety, listUnconfirmed, type Unconfirmed } from './unconfirmed.service';

@ObjectType({ description: 'A name that an import made, which only the collections that use it see.' })
class UnconfirmedName {
  @Shown(() => ID, 'The id of its variety.')
  id!: string;

  @Shown(() => PlantVariety, 'The variety.')
  variety!: PlantVariety;
}

const UnconfirmedNamePage = pageType('UnconfirmedNamePage', UnconfirmedName);

@Resolver(() => UnconfirmedName)
export class UnconfirmedResolver {
  @Query(() => UnconfirmedNamePage, { description: 'The unconfirmed names, by botanical name. For administrators.' })
  unconfirmedNames(@Ctx() ctx: Context, @Args() args: SearchArgs): Promise<Page<Unconfirmed>> {
    return listUnconfirmed(ctx, args);
  }

  @FieldResolver(() => PlantVariety, { nullable: true, description: 'The confirmed variety that is most like it.' })
  async nearest(@Ctx() ctx: Context, @Root() { nearestId }: Unconfirmed): Promise<PlantVariety | null> {
    return (await loadVariety(ctx, nearestId)) ?? null;
  }

  @Mutation(() => PlantVariety, { description: 'Shares a variety, with its species and genus. For administrators.' })
  confirmVariety(@Ctx() ctx: Context, @IdArg('The variety.') id: string): Promise<PlantVariety> {
    return confirmVariety(ctx, id);
  }
}
