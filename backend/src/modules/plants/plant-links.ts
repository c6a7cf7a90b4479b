import { dayIn } from '../../contract/days';
import { msg } from '../../contract/message';
import { type Link, requireLinks } from '../../platform/access';
import type { AccountContext } from '../../platform/context';
import { firstRow, sql } from '../../platform/database/sql';
import { takeTurn } from '../../platform/database/transaction';
import { invalid } from '../../platform/errors';
import { ownedLocations } from '../locations/location.service';
import { ownedSources } from '../sources/source.service';
import { varietyLink } from '../taxonomy/taxon-store';
import { ownedPlants } from './plant-store';
import type { Plant } from './plant.entity';
import type { UpdatePlantInput } from './plant.inputs';
import { refuseFutureDates } from './planting-dates';

/** Where each day begins first. */
const EARLIEST_ZONE = 'Pacific/Kiritimati';

type Details = Omit<UpdatePlantInput, 'quantity' | 'status' | 'isPublic'>;

export const plantLinks = (ctx: AccountContext, collectionId: string, details: Details): Link[] => [
  varietyLink(ctx, details.plantVarietyId),
  ownedSources.link(details.sourceId, collectionId),
  ownedLocations.link(details.locationId, collectionId),
  ownedPlants.link(details.parentId, collectionId),
];

/** Checks what a new or changed plant points to, and its dates. */
export async function checkPlantDetails(
  ctx: AccountContext,
  collectionId: string,
  details: Details,
  stored?: Plant,
): Promise<void> {
  refuseFutureDates(details, () => latestToday(ctx), stored);
  await requireLinks(ctx, plantLinks(ctx, collectionId, details));
}

/** An account made through the API has UTC for want of a real time zone, so any place's today is taken from it. */
export function latestToday({ viewer, now }: AccountContext): string {
  return dayIn(viewer.timeZone === 'UTC' ? EARLIEST_ZONE : viewer.timeZone, now());
}

export async function refuseOwnAncestor(ctx: AccountContext, plant: Plant, parentId: string): Promise<void> {
  // Two changes that are each harmless could close a ring together.
  await takeTurn(ctx, `lineage ${plant.collectionId}`);
  const ring = await firstRow(
    ctx,
    sql`WITH RECURSIVE line (id) AS (
          SELECT ${parentId}::uuid UNION SELECT plant.parent_id FROM plant JOIN line USING (id)
        ) SELECT id FROM line WHERE id = ${plant.id}`,
  );
  if (ring) throw invalid('parentId', msg('A plant cannot be its own ancestor'));
}
