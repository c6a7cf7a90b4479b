import { IsNull } from 'typeorm';
import { daysBetween } from '../../contract/days';
import { msg } from '../../contract/message';
import { NO_LOCATIONS, SITTER_LIMITS } from '../../contract/sitters';
import { ownedRecords, requireLinks } from '../../platform/access';
import { type Context, todayOf } from '../../platform/context';
import { conflict, invalid } from '../../platform/errors';
import { operation } from '../../platform/operation';
import { randomToken } from '../../platform/secrets';
import { confirmMaker } from '../accounts/grants';
import { ownedLocations } from '../locations/location.service';
import { isOpen, LINK_NOT_FOUND, todayAt } from './link-store';
import { SitterLink } from './sitter.entity';
import { CreateSitterLinkInput, UpdateSitterLinkInput } from './sitter.inputs';

const ownedLinks = ownedRecords(SitterLink, LINK_NOT_FOUND);

/** A link is a credential, so no API token makes, changes or reads one. */
const CHANGING = { access: 'session', writes: true, failure: msg("Failed to save the sitter's link") } as const;

async function saveLink(ctx: Context, link: SitterLink, changes: UpdateSitterLinkInput): Promise<SitterLink> {
  const { locationIds } = changes;
  if (locationIds?.length === 0) throw invalid('locationIds', NO_LOCATIONS);
  await requireLinks(ctx, locationIds?.map((id) => ownedLocations.link(id, link.collectionId)) ?? []);
  Object.assign(link, changes);

  const { startsOn, endsOn } = link;
  const today = todayAt(ctx, link);
  if (endsOn < startsOn) throw invalid('endsOn', msg('The last day cannot be before the first'));
  if (endsOn < today) throw invalid('endsOn', msg('The last day cannot be in the past'));
  if (daysBetween(today, startsOn) > SITTER_LIMITS.daysAhead) {
    throw invalid('startsOn', msg('The first day can be at most a year ahead'));
  }
  if (daysBetween(startsOn, endsOn) >= SITTER_LIMITS.days) {
    throw invalid(
      'endsOn',
      msg('A link lasts at most {most} days. For longer, invite a carer', { most: SITTER_LIMITS.days }),
    );
  }
  return ctx.db.save(link);
}

export const listSitterLinks = operation({ access: 'EDITOR', inPerson: true }, async (ctx): Promise<SitterLink[]> => {
  const links = await ctx.db.find(SitterLink, {
    where: { collectionId: ctx.collectionId, revokedAt: IsNull() },
    order: { startsOn: 'ASC', createdAt: 'ASC' },
  });
  return links.filter((link) => isOpen(ctx, link));
});

export const createSitterLink = operation(
  { ...CHANGING, access: 'EDITOR', inPerson: true, input: CreateSitterLinkInput },
  async (ctx, { name, startsOn, ...details }: CreateSitterLinkInput): Promise<SitterLink> => {
    const link = ctx.db.create(SitterLink, {
      collectionId: ctx.collectionId,
      token: randomToken(),
      name,
      startsOn: startsOn ?? todayOf(ctx),
      timeZone: ctx.viewer.timeZone,
      createdById: await confirmMaker(ctx),
      createdAt: ctx.now(),
    });
    return saveLink(ctx, link, details);
  },
);

/** The address stays the same. One that has ended is never brought back, since nobody has kept it secret since. */
export const updateSitterLink = operation(
  { ...CHANGING, input: UpdateSitterLinkInput },
  async (ctx, id: string, changes: UpdateSitterLinkInput): Promise<SitterLink> => {
    const link = await ownedLinks.one(ctx, id, 'EDITOR');
    if (!isOpen(ctx, link)) throw conflict(msg('This link has ended. Make a new one'));
    return saveLink(ctx, link, changes);
  },
);

export const revokeSitterLink = operation(CHANGING, async (ctx, id: string): Promise<string> => {
  const link = await ownedLinks.one(ctx, id, 'EDITOR');
  await ctx.db.update(SitterLink, link.id, { revokedAt: link.revokedAt ?? ctx.now() });
  return link.id;
});
