import { Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { type Context, inCollection } from '../../platform/context';
import { CollectionArg, DayScalar, IdArg, InputArg } from '../../platform/graphql';
import { type Page, PageArgs, pageType } from '../../platform/paging';
import { Plant } from '../plants/plant.entity';
import { loadLastSeen } from './stock-report';
import { StockTake } from './stock-take.entity';
import { CheckStockInput, FinishStockTakeInput, StartStockTakeInput } from './stock-take.inputs';
import {
  checkStock,
  deleteStockTake,
  finishStockTake,
  getStockReport,
  getStockTake,
  listStockTakes,
  startStockTake,
} from './stock-take.service';
import { StockReport } from './stock-take.types';

const StockTakePage = pageType('StockTakePage', StockTake);
const StockTakeArg = (): ParameterDecorator => IdArg('The stock-take.');

@Resolver(() => Plant)
export class StockTakeResolver {
  @Query(() => StockTakePage, { description: "A collection's stock-takes: the open ones, and then the latest." })
  stockTakes(
    @Ctx() ctx: Context,
    @Args() args: PageArgs,
    @CollectionArg() collectionId?: string,
  ): Promise<Page<StockTake>> {
    return listStockTakes(inCollection(ctx, collectionId), args);
  }

  @Query(() => StockTake, { nullable: true, description: 'One stock-take.' })
  stockTake(@Ctx() ctx: Context, @StockTakeArg() id: string): Promise<StockTake> {
    return getStockTake(ctx, id);
  }

  @Query(() => StockReport, { description: 'The plants of a stock-take, each with its outcome.' })
  stockReport(@Ctx() ctx: Context, @StockTakeArg() id: string): Promise<StockReport> {
    return getStockReport(ctx, id);
  }

  @Mutation(() => StockTake, {
    description: 'Begins a stock-take of up to 2,000 plants, or gives the one that is open there.',
  })
  startStockTake(
    @Ctx() ctx: Context,
    @InputArg(() => StartStockTakeInput) input: StartStockTakeInput,
    @CollectionArg() collectionId?: string,
  ): Promise<StockTake> {
    return startStockTake(inCollection(ctx, collectionId), input);
  }

  @Mutation(() => StockTake, { description: 'Records that plants were found, or looked for in vain. A carer may.' })
  checkStock(
    @Ctx() ctx: Context,
    @StockTakeArg() id: string,
    @InputArg(() => CheckStockInput) input: CheckStockInput,
  ): Promise<StockTake> {
    return checkStock(ctx, id, input);
  }

  @Mutation(() => StockTake, { description: 'Applies the moves and losses that are named, and ends the stock-take.' })
  finishStockTake(
    @Ctx() ctx: Context,
    @StockTakeArg() id: string,
    @InputArg(() => FinishStockTakeInput) input: FinishStockTakeInput,
  ): Promise<StockTake> {
    return finishStockTake(ctx, id, input);
  }

  @Mutation(() => ID, { description: 'Moves a stock-take to the bin. Its plants keep their `lastSeenOn`.' })
  deleteStockTake(@Ctx() ctx: Context, @StockTakeArg() id: string): Promise<string> {
    return deleteStockTake(ctx, id);
  }

  @FieldResolver(() => DayScalar, { nullable: true, description: 'The last day on which a stock-take found it.' })
  lastSeenOn(@Ctx() ctx: Context, @Root('id') id: string): Promise<string | undefined> {
    return loadLastSeen(ctx, id);
  }
}
