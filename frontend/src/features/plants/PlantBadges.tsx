import type { ReactElement } from 'react';
import { BadgeList } from '../badges/BadgeList';
import { usePlantBadgesQuery } from './plants.generated';

/** Fetched apart from the plant, so that a failure only leaves the badges out. */
export function PlantBadges({ plantId }: { plantId: string }): ReactElement {
  const { data } = usePlantBadgesQuery({ variables: { id: plantId } });
  return <BadgeList badges={data?.plant?.badges ?? []} />;
}
