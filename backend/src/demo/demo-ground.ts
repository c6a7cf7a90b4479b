import { addDays } from '../contract/days';
import { createPastCrop } from '../modules/beds/bed.service';
import { yearOf } from '../modules/beds/rotation';
import { createChore } from '../modules/chores/chore.service';
import { completeChore } from '../modules/chores/doing.service';
import { createLocationNote } from '../modules/location-notes/location-note.service';
import { listLocations, updateLocation } from '../modules/locations/location.service';
import { storeLocationPhoto } from '../modules/photos/location-photo.service';
import { putPhotoOnShow } from '../modules/photos/photos-on-show';
import { searchVarieties } from '../modules/taxonomy/variety-search';
import { type AccountContext, todayOf } from '../platform/context';
import { drawPortrait } from './demo-pictures';
import { signedIn } from './signed-in';

/** Each bed, and what grew in it two, three and four years ago. Leeks came too shortly before the garlic. */
const PAST_CROPS: Record<string, string[]> = {
  'Bed 1': ['Leek', 'Potato', 'Runner bean'],
  'Bed 2': ['Carrot', 'Kale', 'Onion'],
};

/** The beds' sizes and past, and the tasks, notes and photos that belong to no plant. */
export async function addGround(ctx: AccountContext): Promise<void> {
  const today = todayOf(ctx);
  const { items } = await listLocations(ctx, {});
  const idOf = (name: string): string => items.find((location) => location.name === name)?.id ?? '';

  await updateLocation(ctx, idOf('Back garden'), { isOutside: true });
  for (const [bed, crops] of Object.entries(PAST_CROPS)) {
    const locationId = idOf(bed);
    await updateLocation(ctx, locationId, { isBed: true, lengthCm: 240, widthCm: 120 });
    for (const [index, name] of crops.entries()) {
      const [variety] = (await searchVarieties(ctx, { search: name, limit: 1 })).items;
      await createPastCrop(ctx, { locationId, name, year: yearOf(today) - 2 - index, plantVarietyId: variety?.id });
    }
  }

  const locationId = idOf('Bed 1');
  await createChore(ctx, { title: 'Mulch the garlic', locationId, dueOn: today, note: 'Leaf mould, two fingers deep' });
  await createChore(ctx, {
    title: 'Wash the glass',
    locationId: idOf('Greenhouse'),
    repeat: 'YEARLY',
    dueOn: addDays(today, 3),
  });
  await createChore(ctx, { title: 'Mend the gate' });
  const compost = await createChore(ctx, { title: 'Turn the compost', everyDays: 21 });
  await completeChore(ctx, compost.id, { date: addDays(today, -16) });
  await createLocationNote(ctx, {
    locationId,
    date: addDays(today, -46),
    note: 'Dug in two barrows of compost. The north end stays wet.',
  });

  const picture = (): Promise<Buffer> => drawPortrait({ wall: '#dfe9d3', leaf: '#55884a', breadth: 0.14 }, 0.5);
  const { photo } = await storeLocationPhoto({ ...ctx, collectionId: ctx.viewer.homeCollectionId }, picture, {
    locationId,
  });
  await putPhotoOnShow(signedIn(ctx), photo.id, true);
}
