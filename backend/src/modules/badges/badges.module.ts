import type { Module } from '../../platform/module';
import { Award, Badge } from './badge.entity';
import { BadgeResolver, PlantBadgesResolver } from './badge.resolver';
import { badgeRoutes } from './badge.routes';
import { seedStandardBadges } from './standard-badges';

export const badgesModule: Module = {
  entities: [Badge, Award],
  resolvers: [BadgeResolver, PlantBadgesResolver],
  routes: badgeRoutes,
  prepare: seedStandardBadges,
};
