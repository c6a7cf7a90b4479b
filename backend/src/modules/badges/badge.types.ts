import { Field, Int, ObjectType, Root } from 'type-graphql';
import { Shown, ShownIfSet } from '../../platform/graphql';
import { Diversity } from '../plants/summary.types';
import { Badge } from './badge.entity';

@ObjectType({ description: 'A badge that a gardener has earned.' })
export class EarnedBadge {
  @Shown(() => Badge, 'Which badge.')
  badge!: Badge;

  @Shown(() => Date, 'When it was first seen to be earned.')
  earnedAt!: Date;

  @ShownIfSet(() => String, 'What earned it, such as `5 varieties`.')
  context!: string | null;
}

@ObjectType({ description: 'How near a badge is.' })
export class BadgeProgress {
  @Shown(() => Badge, 'Which badge.')
  badge!: Badge;

  @Shown(() => Int, 'What you have.')
  current!: number;

  @Shown(() => Int, 'What it takes.')
  target!: number;
}

@ObjectType({ description: 'Earned badges by category.' })
class BadgeCounts {
  @Shown(() => Int, 'Always 0 for a gardener: plant badges belong to plants.')
  plant!: number;

  @Shown(() => Int, 'Achievements.')
  achievement!: number;

  @Shown(() => Int, 'Milestones.')
  milestone!: number;
}

@ObjectType({ description: 'Earned badges in figures.' })
export class BadgeStats {
  @Shown(() => Int, 'How many in all.')
  total!: number;

  @Shown(() => BadgeCounts, 'How many of each category.')
  byCategory!: BadgeCounts;

  @Shown(() => [EarnedBadge], 'The latest five, newest first.')
  recentlyEarned!: EarnedBadge[];
}

@ObjectType({ description: "The figures that badges count, of the gardener's home collection." })
export class UserStats extends Diversity {
  @Shown(() => Int, 'Plants with a QR code.')
  qrCodeCount!: number;

  @Shown(() => Int, 'Whole days since registering.')
  accountAge!: number;

  @Shown(() => Int, 'Sources with a QR code, and plants handed on.')
  sourcesShared!: number;
}

@ObjectType({ description: "A gardener's badges, brought up to date." })
export class BadgeSummary {
  @Shown(() => [EarnedBadge], 'Achievements and milestones earned, newest first.')
  badges!: EarnedBadge[];

  @Shown(() => BadgeStats, 'The same in figures.')
  stats!: BadgeStats;

  @Shown(() => [BadgeProgress], 'Those not yet earned, nearest first.')
  progress!: BadgeProgress[];

  /** Read only if someone asks. */
  readUserStats!: () => Promise<UserStats>;

  @Field(() => UserStats, { description: 'What the rules count.' })
  userStats?(@Root() summary: Pick<BadgeSummary, 'readUserStats'>): Promise<UserStats> {
    return summary.readUserStats();
  }

  @Shown(() => Date, "The server's time, to compare later `earnedAt` values with.")
  checkedAt!: Date;
}

@ObjectType({ description: 'How often a badge is earned.' })
export class BadgeUsage {
  @Shown(() => Badge, 'Which badge.')
  badge!: Badge;

  @Shown(() => Int, 'Gardeners who have it, or for a plant badge, plants.')
  earnedCount!: number;

  @ShownIfSet(() => Date, 'When a gardener last earned it.')
  lastEarnedAt!: Date | null;
}

@ObjectType({ description: 'Badges across the server, in figures.' })
export class BadgeAnalytics {
  @Shown(() => Int, 'Badges defined.')
  totalBadges!: number;

  @Shown(() => Int, 'Achievements and milestones earned.')
  totalAwards!: number;

  @Shown(() => Int, 'Accounts.')
  totalUsers!: number;

  @Shown(() => Int, 'Accounts that have earned any.')
  usersWithBadges!: number;

  @Shown(() => [BadgeUsage], 'Badge by badge.')
  badges!: BadgeUsage[];
}
