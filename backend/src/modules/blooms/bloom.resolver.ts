import { Args, Ctx, FieldResolver, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import { type Context, inCollection } from '../../platform/context';
import { CollectionArg, DayScalar, IdArg, OptionalArg } from '../../platform/graphql';
import type { Page } from '../../platform/paging';
import { JournalEntry } from '../journal/journal-entry.entity';
import { Plant } from '../plants/plant.entity';
import { PlantPage } from '../plants/plant.resolver';
import { endBloom, getBloomCalendar, listBloomYears, loadBlooms, loadCurrentBloom } from './bloom.service';
import { BloomCalendarArgs, BloomYear } from './bloom.types';

@Resolver(() => Plant)
export class BloomResolver {
  @Query(() => PlantPage, { description: 'The plants that have been in bloom, by name. Ask each for its `blooms`.' })
  bloomCalendar(
    @Ctx() ctx: Context,
    @Args() args: BloomCalendarArgs,
    @CollectionArg() collectionId?: string,
  ): Promise<Page<Plant>> {
    return getBloomCalendar(inCollection(ctx, collectionId), args);
  }

  @Query(() => [Int], { description: 'The years in which any plant was in bloom, the latest first.' })
  bloomYears(@Ctx() ctx: Context, @CollectionArg() collectionId?: string): Promise<number[]> {
    return listBloomYears(inCollection(ctx, collectionId));
  }

  @Mutation(() => JournalEntry, { description: 'Gives a bloom its end. A carer may, whoever logged its start.' })
  endBloom(
    @Ctx() ctx: Context,
    @IdArg('The `BLOOM` entry.') id: string,
    @OptionalArg('endedOn', () => DayScalar, 'Its last day: today unless given.') endedOn?: string,
  ): Promise<JournalEntry> {
    return endBloom(ctx, id, { endedOn });
  }

  @FieldResolver(() => [BloomYear], { description: 'The months in which it was in bloom, the latest year first.' })
  async blooms(@Ctx() ctx: Context, @Root('id') id: string): Promise<BloomYear[]> {
    return (await loadBlooms(ctx, id)) ?? [];
  }

  @FieldResolver(() => JournalEntry, {
    nullable: true,
    description: 'Its latest bloom, if that has no end and began in the last 180 days.',
  })
  currentBloom(@Ctx() ctx: Context, @Root('id') id: string): Promise<JournalEntry | undefined> {
    return loadCurrentBloom(ctx, id);
  }
}
