import { Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '../../platform/context';
import { IdArg, InputArg } from '../../platform/graphql';
import { Plant } from '../plants/plant.entity';
import { analyseBadges, createBadge, deleteBadge, updateBadge } from './badge-admin.service';
import { Badge } from './badge.entity';
import { BadgeAnalyticsArgs, CreateBadgeInput, UpdateBadgeInput } from './badge.inputs';
import { getBadgeSummary, listBadges } from './badge.service';
import { BadgeAnalytics, BadgeSummary } from './badge.types';
import { badgesOfPlant } from './plant-badges';

@Resolver(() => Badge)
export class BadgeResolver {
  @Query(() => [Badge], { description: 'Every badge that can be earned.' })
  badges(@Ctx() ctx: Context): Promise<Badge[]> {
    return listBadges(ctx);
  }

  @Query(() => BadgeSummary, { description: 'Your achievements and milestones. Asking awards any that are due.' })
  myBadges(@Ctx() ctx: Context): Promise<BadgeSummary> {
    return getBadgeSummary(ctx);
  }

  @Query(() => BadgeAnalytics, { description: 'How often badges are earned. For administrators.' })
  badgeAnalytics(@Ctx() ctx: Context, @Args() args: BadgeAnalyticsArgs): Promise<BadgeAnalytics> {
    return analyseBadges(ctx, args);
  }

  @Mutation(() => Badge, { description: 'Adds a badge, which can be earned at once. For administrators.' })
  createBadge(@Ctx() ctx: Context, @InputArg(() => CreateBadgeInput) input: CreateBadgeInput): Promise<Badge> {
    return createBadge(ctx, input);
  }

  @Mutation(() => Badge, { description: 'Changes a badge. For administrators.' })
  updateBadge(
    @Ctx() ctx: Context,
    @IdArg('The badge.') id: string,
    @InputArg(() => UpdateBadgeInput) input: UpdateBadgeInput,
  ): Promise<Badge> {
    return updateBadge(ctx, id, input);
  }

  @Mutation(() => ID, { description: 'Deletes a badge, also from those who earned it. For administrators.' })
  deleteBadge(@Ctx() ctx: Context, @IdArg('The badge.') id: string): Promise<string> {
    return deleteBadge(ctx, id);
  }

  @FieldResolver(() => String, { description: 'The same as `id`.' })
  badgeId(@Root() badge: Badge): string {
    return badge.id;
  }
}

@Resolver(() => Plant)
export class PlantBadgesResolver {
  @FieldResolver(() => [Badge], { description: 'The plant badges that its variety earns.' })
  badges(@Ctx() ctx: Context, @Root() plant: Plant): Promise<Badge[]> {
    return badgesOfPlant(ctx, plant);
  }
}
