import { Arg, Ctx, Int, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { type Context, inCollection } from '../../platform/context';
import { CollectionArg, OptionalArg, Shown } from '../../platform/graphql';
import { Reminders } from './reminders.entity';
import {
  createCalendarFeed,
  getReminders,
  remindOnlyOfMine,
  revokeCalendarFeed,
  setDailyEmail,
} from './reminders.service';

@ObjectType({ description: 'A calendar feed, as it is shown this once.' })
class NewCalendarFeed {
  @Shown(() => String, 'Its iCalendar address. Anyone who has it can read the tasks.')
  url!: string;
}

@Resolver()
export class RemindersResolver {
  @Query(() => Reminders, { description: 'Your calendar feed and daily email.' })
  reminders(@Ctx() ctx: Context, @CollectionArg() collectionId?: string): Promise<Reminders> {
    return getReminders(inCollection(ctx, collectionId));
  }

  @Mutation(() => NewCalendarFeed, { description: 'Makes a private feed of tasks. Any earlier address stops working.' })
  createCalendarFeed(@Ctx() ctx: Context, @CollectionArg() collectionId?: string): Promise<NewCalendarFeed> {
    return createCalendarFeed(inCollection(ctx, collectionId));
  }

  @Mutation(() => Reminders, { description: 'Stops your calendar feed at once.' })
  revokeCalendarFeed(@Ctx() ctx: Context, @CollectionArg() collectionId?: string): Promise<Reminders> {
    return revokeCalendarFeed(inCollection(ctx, collectionId));
  }

  @Mutation(() => Reminders, { description: 'Chooses which tasks your feed and daily email have.' })
  remindOnlyOfMine(
    @Ctx() ctx: Context,
    @Arg('onlyMine', () => Boolean, { description: 'False for every task of the collection.' }) onlyMine: boolean,
    @CollectionArg() collectionId?: string,
  ): Promise<Reminders> {
    return remindOnlyOfMine(inCollection(ctx, collectionId), onlyMine);
  }

  @Mutation(() => Reminders, { description: 'Turns the daily email of due tasks on or off.' })
  setDailyEmail(
    @Ctx() ctx: Context,
    @OptionalArg('hour', () => Int, 'From 0 to 23 in your time zone. Without it, the email is off.') hour?: number,
    @CollectionArg() collectionId?: string,
  ): Promise<Reminders> {
    return setDailyEmail(inCollection(ctx, collectionId), { hour });
  }
}
