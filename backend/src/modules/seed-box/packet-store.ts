import type { CropValues } from '../../contract/crops';
import type { Day } from '../../contract/days';
import { groupBy } from '../../contract/groups';
import { type Freshness, freshnessOf } from '../../contract/seeds';
import { type Context, todayOf } from '../../platform/context';
import { rows, sql, type Sql } from '../../platform/database/sql';
import { loader } from '../../platform/loaders';
import { cropsOf, NO_CROP_VALUES } from '../crops/crop-store';
import type { Plant } from '../plants/plant.entity';
import type { Packet } from './packet.types';

export type StoredPacket = Omit<Packet, 'nextSowing'> & { crop: CropValues };

type Row = Pick<
  Plant,
  'id' | 'displayName' | 'plantVarietyId' | 'seedStock' | 'sowBy' | 'packetYear' | 'acquiredDate'
> & {
  test: { sownOn: Day; rate: number } | null;
};

export const PACKET_ORDER = sql`display_name, number, id`;

export const fromPackets = (collectionId: string, where: Sql = sql`TRUE`): Sql =>
  sql`FROM plant WHERE collection_id = ${collectionId} AND status = 'SEED' AND ${where}`;

/** A collection's packets by name, each with its crop's values and whether it is old. Checks no access. */
export async function packetsOf(ctx: Context, collectionId: string, where: Sql): Promise<StoredPacket[]> {
  const found = await rows<Row>(
    ctx,
    sql`SELECT id, display_name, plant_variety_id, seed_stock, sow_by, packet_year, acquired_date,
          (SELECT json_build_object('sownOn', sown_on, 'rate', germinated::float8 / seeds_sown) FROM sowing
           WHERE plant_id = plant.id AND is_test AND germinated IS NOT NULL AND seeds_sown > 0
           ORDER BY sown_on DESC, created_at DESC LIMIT 1) AS test
        ${fromPackets(collectionId, where)} ORDER BY ${PACKET_ORDER}`,
  );
  const crops = await cropsOf(
    ctx,
    collectionId,
    found.map(({ plantVarietyId }) => plantVarietyId),
  );
  const today = todayOf(ctx);
  return found.map((packet) => {
    const crop = crops.get(packet.plantVarietyId ?? '') ?? NO_CROP_VALUES;
    return { ...packet, crop, freshness: freshnessOf({ ...packet, seedLife: crop.seedLifeYears }, today) };
  });
}

/** By the collection's id and the packet's, with a space between. */
export const loadFreshness = loader(async (ctx, keys) => {
  const found = new Map<string, Freshness>();
  const pairs = keys.map((key) => key.split(' '));
  for (const [collectionId, own] of groupBy(pairs, ([id = '']) => id)) {
    const packets = await packetsOf(ctx, collectionId, sql`id = ANY(${own.map(([, id]) => id)})`);
    for (const { id, freshness } of packets) found.set(`${collectionId} ${id}`, freshness);
  }
  return found;
});
