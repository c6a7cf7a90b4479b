import { wholeTables } from '../../platform/archive/part';
import type { Module } from '../../platform/module';
import { Award, Badge } from './badge.entity';
import { BadgeResolver, PlantBadgesResolver } from './badge.resolver';
import { badgeRoutes } from './badge.routes';
import { seedStandardBadges } from './standard-badges';

export const badgesModule: Module = {
  entities: [Badge, Award],
  notArchived: wholeTables([Badge, Award], "Badges are the server's, and are awarded anew from the plants"),
  resolvers: [BadgeResolver, PlantBadgesResolver],
  routes: badgeRoutes,
  prepare: seedStandardBadges,
};
