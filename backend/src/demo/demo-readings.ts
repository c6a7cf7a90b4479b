import type { Plant } from '../modules/plants/plant.entity';
import { recordReading } from '../modules/readings/reading.service';
import type { AccountContext } from '../platform/context';
import { HOUR_MS, later } from '../platform/durations';

/** A pot that dries out over four days, and is then watered. */
export async function addReadings(ctx: AccountContext, plants: readonly Plant[]): Promise<void> {
  const plantId = plants.find(({ displayName }) => displayName.includes('monstera'))?.id ?? '';
  for (let hoursAgo = 0; hoursAgo < 168; hoursAgo += 6) {
    const value = 25 + ((hoursAgo + 30) % 96) / 2;
    await recordReading(ctx, {
      plantId,
      name: 'Soil moisture',
      unit: '%',
      value,
      at: later(ctx.now(), -hoursAgo * HOUR_MS),
    });
  }
}
