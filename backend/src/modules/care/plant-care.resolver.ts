import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { Context } from '../../platform/context';
import { JournalEntry } from '../journal/journal-entry.entity';
import { Plant } from '../plants/plant.entity';
import { loadLatestCare } from './journal-reading.service';
import { Schedule } from './schedule.entity';
import { loadTasksOfPlant } from './task.service';

@Resolver(() => Plant)
export class PlantCareResolver {
  @FieldResolver(() => [Schedule], {
    description: 'Its tasks, soonest first. None while it is finished, dead or given away.',
  })
  async tasks(@Ctx() ctx: Context, @Root() plant: Plant): Promise<Schedule[]> {
    return (await loadTasksOfPlant(ctx, plant.id)) ?? [];
  }

  @FieldResolver(() => [JournalEntry], { description: 'Its newest journal entry of each kind.' })
  async latestEntries(@Ctx() ctx: Context, @Root() plant: Plant): Promise<JournalEntry[]> {
    return (await loadLatestCare(ctx, plant.id)) ?? [];
  }
}
