import { Type } from '@sinclair/typebox';
import { Exactly, MessageJson, type Method, type Route, route } from '../../platform/http/route';
import { analyseBadges, createBadge, deleteBadge, listBadgesToEdit, updateBadge } from './badge-admin.service';
import { CreateBadgeInput, UpdateBadgeInput } from './badge.inputs';
import {
  AnalyticsJson,
  analyticsJson,
  BadgeJson,
  badgeJson,
  EarnedBadgeJson,
  earnedBadgeJson,
  SummaryJson,
  summaryJson,
} from './badge.json';
import { getBadgeSummary, getPlantBadges, listBadges } from './badge.service';

const summaryRoute = (method: Method, path: string): Route =>
  route({
    method,
    path,
    summary: 'Award what is due, and list your earned badges',
    answer: Exactly({ data: SummaryJson }),
    handle: async (ctx, { param }) => ({ data: summaryJson(await getBadgeSummary(ctx, param('userId'))) }),
  });

/** These answers hold a second `data`, as their clients expect. */
export const badgeRoutes: Route[] = [
  route({
    method: 'get',
    path: '/badges/definitions',
    summary: 'List every badge',
    answer: Exactly({ data: Type.Array(BadgeJson) }),
    handle: async (ctx) => ({ data: (await listBadges(ctx)).map(badgeJson) }),
  }),
  route({
    method: 'get',
    path: '/badges/plant/:plantId',
    summary: "List a plant's badges",
    answer: Exactly({ data: Type.Array(EarnedBadgeJson) }),
    handle: async (ctx, { param }) => ({ data: (await getPlantBadges(ctx, param('plantId'))).map(earnedBadgeJson) }),
  }),
  summaryRoute('get', '/badges/user/:userId'),
  summaryRoute('post', '/badges/evaluate/:userId'),
  route({
    method: 'get',
    path: '/badges/admin/badges',
    summary: 'List every badge, as an administrator',
    answer: Exactly({ data: Type.Array(BadgeJson) }),
    handle: async (ctx) => ({ data: (await listBadgesToEdit(ctx)).map(badgeJson) }),
  }),
  route({
    method: 'post',
    path: '/badges/admin/badges',
    summary: 'Add a badge',
    body: CreateBadgeInput,
    status: 201,
    answer: Exactly({ data: BadgeJson }),
    handle: async (ctx, { body }) => ({ data: badgeJson(await createBadge(ctx, body)) }),
  }),
  route({
    method: 'put',
    path: '/badges/admin/badges/:id',
    summary: 'Change a badge',
    body: UpdateBadgeInput,
    answer: Exactly({ data: BadgeJson }),
    handle: async (ctx, { param, body }) => ({ data: badgeJson(await updateBadge(ctx, param('id'), body)) }),
  }),
  route({
    method: 'delete',
    path: '/badges/admin/badges/:id',
    summary: 'Delete a badge',
    answer: Exactly({ message: Type.String(), data: MessageJson }),
    handle: async (ctx, { param }) => {
      await deleteBadge(ctx, param('id'));
      const message = 'Badge deleted';
      return { message, data: { message } };
    },
  }),
  route({
    method: 'get',
    path: '/badges/admin/badges/analytics',
    summary: 'How often badges are earned',
    query: { category: 'string', from: 'string', to: 'string' },
    answer: Exactly({ data: AnalyticsJson }),
    handle: async (ctx, { query }) => ({ data: analyticsJson(await analyseBadges(ctx, query)) }),
  }),
];
