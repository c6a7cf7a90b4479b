import { addDays, daysBetween } from '../contract/days';
import { createLocation } from '../modules/locations/location.service';
import { addPhoto, setCoverPhoto, updatePhoto } from '../modules/photos/photo.service';
import type { Plant } from '../modules/plants/plant.entity';
import { propagatePlant } from '../modules/propagation/propagation.service';
import { type AccountContext, todayOf } from '../platform/context';
import { drawPortrait, type Portrait } from './demo-pictures';

const PLACES: Array<{ name: string; inside?: string; holds: RegExp }> = [
  { name: 'Greenhouse', holds: /packet/ },
  { name: 'Bench 1', inside: 'Greenhouse', holds: /tomatoes/ },
  { name: 'Bench 2', inside: 'Greenhouse', holds: /Courgettes|Strawberry/ },
  { name: 'House', holds: /monstera|snake|orchid|fern|pothos/ },
  { name: 'Kitchen windowsill', inside: 'House', holds: /basil|aloe|Jade/ },
  { name: 'Back garden', holds: /^(?!Garlic|Rhubarb)/ },
  { name: 'Bed 1', inside: 'Back garden', holds: /Garlic/ },
  { name: 'Bed 2', inside: 'Back garden', holds: /Rhubarb/ },
];

const ALBUMS: Record<string, Portrait & { photos: number }> = {
  'Brandywine tomatoes': { wall: '#f3e3c3', leaf: '#3f7d3a', breadth: 0.42, crop: '#d6402f', photos: 6 },
  'Sungold tomatoes': { wall: '#d9e8ec', leaf: '#4b8a3c', breadth: 0.36, crop: '#f2a41f', photos: 2 },
  'Living-room monstera': { wall: '#ecd9d0', leaf: '#24613f', breadth: 0.75, photos: 4 },
  'Kitchen basil': { wall: '#f4eed6', leaf: '#5c9e3f', breadth: 0.6, photos: 1 },
  'Japanese maple': { wall: '#e3e8d6', leaf: '#a23a32', breadth: 0.34, photos: 1 },
  'Lavender hedge': { wall: '#e8e2f0', leaf: '#6f9078', breadth: 0.16, crop: '#8468bf', photos: 1 },
};

/** Makes the locations, and gives the way to find where a plant of some name stands. */
export async function addLocations(ctx: AccountContext): Promise<(plantName: string) => string | undefined> {
  const ids = new Map<string | undefined, string>();
  for (const { name, inside } of PLACES)
    ids.set(name, (await createLocation(ctx, { name, parentId: ids.get(inside) })).id);
  return (plantName) => ids.get(PLACES.find(({ holds }) => holds.test(plantName))?.name);
}

export async function addPhotos(ctx: AccountContext, plants: readonly Plant[]): Promise<void> {
  const today = todayOf(ctx);
  for (const plant of plants) {
    const album = ALBUMS[plant.displayName];
    if (!album) continue;
    const age = Math.min(daysBetween(plant.plantedDate ?? today, today), 365);
    for (let taken = 1; taken <= album.photos; taken++) {
      const growth = taken / album.photos;
      const takenOn = addDays(today, -Math.round(age * (1 - growth)));
      const photo = await addPhoto(ctx, plant.id, await drawPortrait(album, growth), { takenOn });
      if (taken === 1 && growth < 1) await updatePhoto(ctx, photo.id, { caption: 'Just settling in' });
      if (growth === 1) await setCoverPhoto(ctx, photo.id);
    }
  }
}

/** Sows the packet in a tray, and pots some of the seedlings on. */
export async function addSeedlings(ctx: AccountContext, plants: readonly Plant[]): Promise<void> {
  const packet = plants.find((plant) => plant.status === 'SEED');
  if (!packet) return;
  const trays = await propagatePlant(ctx, packet.id, {
    method: 'SOW',
    displayName: 'Sweet pea tray',
    count: 1,
    quantity: 10,
    seedsSown: 12,
    germinated: 10,
    plantedDate: addDays(todayOf(ctx), -14),
    locationId: packet.locationId,
  });
  for (const tray of trays) await propagatePlant(ctx, tray.id, { method: 'SPLIT', displayName: 'Sweet pea', count: 3 });
}
