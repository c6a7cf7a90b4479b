import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { Context } from '../../platform/context';
import { Plant } from '../plants/plant.entity';
import { JournalEntry } from './journal-entry.entity';
import { loadLatestCare } from './journal-reading.service';

@Resolver(() => Plant)
export class PlantEntriesResolver {
  @FieldResolver(() => [JournalEntry], { description: 'Its newest journal entry of each kind.' })
  async latestEntries(@Ctx() ctx: Context, @Root('id') id: string): Promise<JournalEntry[]> {
    return (await loadLatestCare(ctx, id)) ?? [];
  }
}
