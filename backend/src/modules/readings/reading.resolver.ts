import { Args, Ctx, Int, Mutation, Query, Resolver } from 'type-graphql';
import type { Context } from '../../platform/context';
import { InputArg } from '../../platform/graphql';
import { deleteReadings, listReadings, recordReading } from './reading.service';
import { ReadingPoint, ReadingsArgs, ReadingSeries, RecordReadingInput, SeriesArgs } from './reading.types';

@Resolver()
export class ReadingResolver {
  @Query(() => [ReadingSeries], { description: "What a plant's sensors have said, by name." })
  readings(@Ctx() ctx: Context, @Args() args: ReadingsArgs): Promise<ReadingSeries[]> {
    return listReadings(ctx, args);
  }

  @Mutation(() => ReadingPoint, { description: "Adds to a plant's chart, and not to its journal. A carer may." })
  recordReading(
    @Ctx() ctx: Context,
    @InputArg(() => RecordReadingInput) input: RecordReadingInput,
  ): Promise<ReadingPoint> {
    return recordReading(ctx, input);
  }

  @Mutation(() => Int, { description: "Deletes one sensor's readings for good, and says how many there were." })
  deleteReadings(@Ctx() ctx: Context, @Args() args: SeriesArgs): Promise<number> {
    return deleteReadings(ctx, args);
  }
}
