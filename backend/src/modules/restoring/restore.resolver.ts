import { Args, Ctx, Mutation, Resolver } from 'type-graphql';
import type { Context } from '../../platform/context';
import { BinItem } from '../bin/bin.entity';
import { RestoreArgs } from '../bin/bin.inputs';
import { restoreFromBin } from './restore.service';

@Resolver()
export class RestoreResolver {
  @Mutation(() => [BinItem], {
    description: 'Brings things back from the bin. A part of a plant that is in the bin too brings the plant with it.',
  })
  restoreFromBin(@Ctx() ctx: Context, @Args() args: RestoreArgs): Promise<BinItem[]> {
    return restoreFromBin(ctx, args);
  }
}
