// Which of the seed box's packets a planned sowing can be sown from.
import { groupBy } from '../../contract/groups';
import { amountOf, cropNameOf, isOld, isUsedUp, isWeighed, type Shortage } from '../../contract/seeds';
import { foldText } from '../../contract/text';
import type { Context } from '../../platform/context';
import { rows, sql } from '../../platform/database/sql';
import { fromPackets, packetsOf, type StoredPacket } from '../seed-box/packet-store';
import type { PlannedSowing } from './planned-sowing.entity';

type Named = Pick<StoredPacket, 'id' | 'displayName' | 'plantVarietyId'>;
type Finder<Found> = (sowing: PlannedSowing) => Found[];

/** Its own packet first, then any of its name, such as one bought since. One that was planned from no packet takes any of its variety. */
function finderAmong<Found extends Named>(packets: readonly Found[]): Finder<Found> {
  const byId = groupBy(packets, ({ id }) => id);
  const byName = groupBy(packets, ({ displayName }) => foldText(cropNameOf(displayName)));
  const byVariety = groupBy(packets, ({ plantVarietyId }) => plantVarietyId ?? 'none');
  return ({ packetId, name, plantVarietyId }) => {
    const alike = packetId ? undefined : byVariety.get(plantVarietyId ?? '');
    return [...new Set([byId.get(packetId ?? ''), byName.get(foldText(name)), alike].flatMap((each) => each ?? []))];
  };
}

/** Works out the crop and the age of only those packets that could serve one of these sowings. Checks no access. */
export async function packetFinder(
  ctx: Context,
  collectionId: string,
  sowings: readonly PlannedSowing[],
): Promise<Finder<StoredPacket>> {
  const all = await rows<Named>(ctx, sql`SELECT id, display_name, plant_variety_id ${fromPackets(collectionId)}`);
  const ids = new Set(sowings.flatMap(finderAmong(all)).map(({ id }) => id));
  return finderAmong(await packetsOf(ctx, collectionId, sql`id = ANY(${[...ids]})`));
}

const isSound = ({ seedStock, freshness }: StoredPacket): boolean => !isUsedUp(seedStock) && !isOld(freshness);

export const bestOf = (packets: readonly StoredPacket[]): StoredPacket | undefined =>
  packets.find(isSound) ?? packets.find(({ seedStock }) => !isUsedUp(seedStock)) ?? packets[0];

/** "Some", or any weight, is taken to be enough. */
export const soundSeedsIn = (packets: readonly StoredPacket[]): number =>
  packets
    .filter(isSound)
    .reduce((sum, { seedStock }) => sum + (seedStock && !isWeighed(seedStock) ? amountOf(seedStock) : Infinity), 0);

/** For packets that hold too little. */
export function shortageOf(packets: readonly StoredPacket[]): Shortage {
  if (packets.length === 0) return 'NO_PACKET';
  if (packets.some(isSound)) return 'TOO_FEW';
  return packets.every(({ seedStock }) => isUsedUp(seedStock)) ? 'USED_UP' : 'OLD';
}
