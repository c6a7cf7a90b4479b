import { msg } from '../../contract/message';
import type { AccountContext } from '../../platform/context';
import { updateAll } from '../../platform/database/bulk';
import { notFound } from '../../platform/errors';
import { ownedPlants } from '../plants/plant-store';
import { coversOf } from './photo-store';
import { Photo } from './photo.entity';

/**
 * Gives each photo to a plant of its collection, or for null to the inbox. A plant keeps the cover that it had, since
 * that is public. One that had none gets the first arrival that is not of a label.
 */
export async function movePhotos(
  ctx: AccountContext,
  photos: readonly Photo[],
  plantIdOf: (photo: Photo) => string | null,
): Promise<Photo[]> {
  const moving = photos.filter((photo) => photo.showsGround || photo.plantId !== plantIdOf(photo));
  const plantIds = moving.flatMap((photo) => plantIdOf(photo) ?? []);
  const plants = new Map((await ownedPlants.all(ctx, plantIds, 'CARER')).map((plant) => [plant.id, plant]));
  const covers = await coversOf(ctx, plantIds);

  for (const photo of moving) {
    const plantId = plantIdOf(photo);
    if (plantId && plants.get(plantId)?.collectionId !== photo.collectionId) throw notFound(msg('Plant not found'));
    // A client key is unique only among one plant's photos.
    Object.assign(photo, { plantId, showsGround: false, locationId: null, isCover: false, clientKey: null });
    if (plantId && !photo.labelCode && !covers.has(plantId)) covers.set(plantId, photo);
  }
  await updateAll(ctx, Photo, moving);

  const standIns = await coversOf(ctx, plantIds);
  const displaced = [...covers].filter(([plantId, cover]) => standIns.get(plantId)?.id !== cover.id);
  await updateAll(
    ctx,
    Photo,
    displaced.map(([, { id }]) => ({ id, isCover: true })),
  );
  return [...photos];
}
