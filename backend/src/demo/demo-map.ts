import { type MapPoint, middleOf } from '../contract/map';
import { updateCollection } from '../modules/collections/collection.service';
import { listLocations } from '../modules/locations/location.service';
import { drawLocation, placePlant, updateMap } from '../modules/map/map.service';
import type { Plant } from '../modules/plants/plant.entity';
import { checkStock, startStockTake } from '../modules/stock-takes/stock-take.service';
import type { AccountContext } from '../platform/context';
import { signedIn } from './signed-in';

type Box = [left: number, top: number, right: number, bottom: number];

const PLACES: Record<string, Box> = {
  House: [0.03, 0.04, 0.35, 0.34],
  Greenhouse: [0.03, 0.48, 0.35, 0.95],
  'Bench 1': [0.05, 0.6, 0.18, 0.92],
  'Bench 2': [0.2, 0.6, 0.33, 0.92],
  'Back garden': [0.4, 0.04, 0.97, 0.55],
};

/** Side by side, under the back garden. */
const bedBox = (at: number): Box => [0.4 + at * 0.145, 0.6, 0.53 + at * 0.145, 0.95];

const cornersOf = ([left, top, right, bottom]: Box): MapPoint[] => [
  { x: left, y: top },
  { x: right, y: top },
  { x: right, y: bottom },
  { x: left, y: bottom },
];

export async function addMap(ctx: AccountContext, plants: readonly Plant[]): Promise<void> {
  await updateMap(ctx, { widthMetres: 16, lengthMetres: 11 });
  const { items: locations } = await listLocations(ctx, {});
  const beds = locations.filter(({ isBed }) => isBed).slice(0, 4);
  for (const location of locations) {
    const box = beds.includes(location) ? bedBox(beds.indexOf(location)) : PLACES[location.name];
    if (box) await drawLocation(ctx, location.id, { corners: cornersOf(box) });
  }

  const garden = locations.find(({ name }) => name === 'Back garden');
  const outside = plants.filter(({ locationId, status }) => locationId === garden?.id && status === 'GROWING');
  const middle = middleOf(cornersOf(PLACES['Back garden'] ?? bedBox(0)));
  for (const [at, { id }] of outside.entries()) {
    const angle = (2 * Math.PI * at) / outside.length;
    await placePlant(ctx, id, { pin: { x: middle.x + 0.22 * Math.cos(angle), y: middle.y + 0.15 * Math.sin(angle) } });
  }

  const take = await startStockTake(ctx, { locationId: garden?.id });
  await checkStock(ctx, take.id, { plantIds: outside.slice(2).map(({ id }) => id), isFound: true });
  await updateCollection(signedIn(ctx), {
    hasPublicPage: true,
    hasPublicMap: true,
    introduction: 'A made-up garden, with a greenhouse, some vegetable beds and too many houseplants.',
  });
}
