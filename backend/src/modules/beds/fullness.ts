import type { Context } from '../../platform/context';
import { cropsOf } from '../crops/crop-store';
import type { Location } from '../locations/location.entity';
import type { Planting } from './plantings';

type Standing = Pick<Planting, 'plantVarietyId' | 'quantity'>;

/** Gives each the share of the bed that it takes, at a square of its spacing for every plant. Null if that is not known. */
export async function withShares<Each extends Standing>(
  ctx: Context,
  { collectionId, lengthCm, widthCm }: Location,
  plantings: readonly Each[],
): Promise<Array<Each & { share: number | null }>> {
  const crops = await cropsOf(
    ctx,
    collectionId,
    plantings.map(({ plantVarietyId }) => plantVarietyId),
  );
  return plantings.map((planting) => {
    const spacingCm = crops.get(planting.plantVarietyId ?? '')?.spacingCm;
    const share = spacingCm && lengthCm && widthCm ? (planting.quantity * spacingCm ** 2) / (lengthCm * widthCm) : null;
    return { ...planting, share };
  });
}

/** Over 1 if the bed is crowded, and null if it has no size. */
export function fullnessOf(
  { lengthCm, widthCm }: Location,
  plantings: ReadonlyArray<{ share: number | null }>,
): number | null {
  return lengthCm && widthCm ? plantings.reduce((sum, { share }) => sum + (share ?? 0), 0) : null;
}
