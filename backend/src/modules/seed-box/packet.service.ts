import { addDays } from '../../contract/days';
import { groupBy } from '../../contract/groups';
import { msg } from '../../contract/message';
import { nextSowing } from '../../contract/plan';
import { isOld, isUsedUp, type PacketChoice } from '../../contract/seeds';
import { todayOf } from '../../platform/context';
import { sql } from '../../platform/database/sql';
import { paced } from '../../platform/give-way';
import { operation } from '../../platform/operation';
import { containsWords, type Page, sliceOf } from '../../platform/paging';
import { collectionOf } from '../collections/collection.service';
import { packetsOf } from './packet-store';
import { PacketListArgs } from './packet.inputs';
import type { Packet } from './packet.types';

export const listPackets = operation(
  { access: 'VIEWER', input: PacketListArgs, failure: msg('Failed to load the seed box') },
  async (ctx, args: PacketListArgs): Promise<Page<Packet>> => {
    const from = args.from ?? todayOf(ctx);
    const climate = await collectionOf(ctx);
    const stored = await packetsOf(ctx, ctx.collectionId, containsWords(sql`search_text`, args.search));
    const windows = new Map<string, Packet['nextSowing']>();
    await paced(
      groupBy(stored, ({ plantVarietyId }) => plantVarietyId ?? ''),
      ([varietyId, [first]]) => windows.set(varietyId, (first && nextSowing(first.crop, climate, from)) ?? null),
    );
    const packets = stored.map((each): Packet => ({
      ...each,
      nextSowing: windows.get(each.plantVarietyId ?? '') ?? null,
    }));

    const nextWeek = addDays(from, 7);
    const tests: Record<PacketChoice, (packet: Packet) => boolean> = {
      THIS_WEEK: (packet) =>
        packet.nextSowing !== null && packet.nextSowing.from < nextWeek && !isUsedUp(packet.seedStock),
      OLD: (packet) => isOld(packet.freshness),
      USED_UP: (packet) => isUsedUp(packet.seedStock),
    };
    return sliceOf(args.only ? packets.filter(tests[args.only]) : packets, args);
  },
);
