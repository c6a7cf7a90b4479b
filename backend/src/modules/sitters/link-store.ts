import { type Day, dayIn } from '../../contract/days';
import { msg } from '../../contract/message';
import type { Context } from '../../platform/context';
import { notFound } from '../../platform/errors';
import type { Allowance, Limit } from '../../platform/rate-limit';
import { SitterLink } from './sitter.entity';

const UNKNOWN_LINKS: Limit = { name: 'unknown-sitter-link', tries: 60, minutes: 15 };

export const LINK_NOT_FOUND = msg("Sitter's link not found");

export const sitterPath = (token: string): string => `/sitter/${token}`;

export const sitterUrl = (ctx: Context, { token }: SitterLink): string => ctx.config.publicUrl + sitterPath(token);

export const todayAt = (ctx: Context, { timeZone }: SitterLink): Day => dayIn(timeZone, ctx.now());

export const isOpen = (ctx: Context, link: SitterLink): boolean => !link.revokedAt && todayAt(ctx, link) <= link.endsOn;

/** Unknown, ended and revoked answer alike. Only a token that was never issued counts as a guess. */
export async function requireOpenLink(ctx: Context, token: string): Promise<SitterLink> {
  const guesses: Allowance = [UNKNOWN_LINKS, ctx.clientAddress];
  await ctx.limiter.check(guesses);
  const link = /^[\w-]+$/.test(token) ? await ctx.db.findOneBy(SitterLink, { token }) : null;
  if (!link) await ctx.limiter.spend(guesses);
  if (!link || !isOpen(ctx, link)) throw notFound(LINK_NOT_FOUND);
  return link;
}
