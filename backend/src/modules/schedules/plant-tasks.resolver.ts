import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { Context } from '../../platform/context';
import { Plant } from '../plants/plant.entity';
import { Schedule } from './schedule.entity';
import { loadTasksOfPlant } from './task.service';

@Resolver(() => Plant)
export class PlantTasksResolver {
  @FieldResolver(() => [Schedule], {
    description: 'Its tasks, soonest first. None while it is finished, dead or given away.',
  })
  async tasks(@Ctx() ctx: Context, @Root('id') id: string): Promise<Schedule[]> {
    return (await loadTasksOfPlant(ctx, id)) ?? [];
  }
}
