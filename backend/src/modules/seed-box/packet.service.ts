import { addDays, type Day } from '../../contract/days';
import { groupBy } from '../../contract/groups';
import { msg } from '../../contract/message';
import { nextSowing } from '../../contract/plan';
import { isOld, isUsedUp, type PacketChoice } from '../../contract/seeds';
import { type CollectionContext, todayOf } from '../../platform/context';
import { sql, type Sql } from '../../platform/database/sql';
import { paced } from '../../platform/give-way';
import { operation } from '../../platform/operation';
import { containsWords, fetchPage, type Page, sliceOf } from '../../platform/paging';
import { collectionOf } from '../collections/collection.service';
import { fromPackets, PACKET_ORDER, packetsOf } from './packet-store';
import { PacketListArgs } from './packet.inputs';
import type { Packet } from './packet.types';

async function packetsFrom(ctx: CollectionContext, from: Day, where: Sql): Promise<Packet[]> {
  const climate = await collectionOf(ctx);
  const stored = await packetsOf(ctx, ctx.collectionId, where);
  const windows = new Map<string, Packet['nextSowing']>();
  await paced(
    groupBy(stored, ({ plantVarietyId }) => plantVarietyId ?? ''),
    ([varietyId, [first]]) => windows.set(varietyId, (first && nextSowing(first.crop, climate, from)) ?? null),
  );
  return stored.map((each): Packet => ({ ...each, nextSowing: windows.get(each.plantVarietyId ?? '') ?? null }));
}

export const listPackets = operation(
  { access: 'VIEWER', input: PacketListArgs, failure: msg('Failed to load the seed box') },
  async (ctx, args: PacketListArgs): Promise<Page<Packet>> => {
    const from = args.from ?? todayOf(ctx);
    const found = containsWords(sql`search_text`, args.search);
    // Only a choice needs every packet's crop.
    if (!args.only) {
      const listing = { select: sql`id`, from: fromPackets(ctx.collectionId, found), orderBy: PACKET_ORDER };
      const page = await fetchPage<{ id: string }>(ctx, listing, args);
      return { ...page, items: await packetsFrom(ctx, from, sql`id = ANY(${page.items.map(({ id }) => id)})`) };
    }

    const nextWeek = addDays(from, 7);
    const tests: Record<PacketChoice, (packet: Packet) => boolean> = {
      THIS_WEEK: (packet) =>
        packet.nextSowing !== null && packet.nextSowing.from < nextWeek && !isUsedUp(packet.seedStock),
      OLD: (packet) => isOld(packet.freshness),
      USED_UP: (packet) => isUsedUp(packet.seedStock),
    };
    return sliceOf((await packetsFrom(ctx, from, found)).filter(tests[args.only]), args);
  },
);
