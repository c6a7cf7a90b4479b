import { ID, ObjectType } from 'type-graphql';
import { FRESHNESS, type Freshness } from '../../contract/seeds';
import { enumOf, Shown, ShownIfSet } from '../../platform/graphql';
import { SowingWindow } from '../crops/crop.types';
import type { Plant } from '../plants/plant.entity';

export const FreshnessEnum = enumOf(
  'Freshness',
  "How far seed can be trusted: by its latest germination test, or else its sow-by date, or else its crop's seed life.",
  FRESHNESS,
);

@ObjectType({ description: 'A plant whose status is `SEED`, as the seed box shows it.' })
export class Packet {
  @Shown(() => ID, 'The id of the plant.')
  id!: string;

  displayName!: Plant['displayName'];
  plantVarietyId!: Plant['plantVarietyId'];
  seedStock!: Plant['seedStock'];

  @Shown(() => FreshnessEnum, 'Whether it is old.')
  freshness!: Freshness;

  @ShownIfSet(
    () => SowingWindow,
    'What is left of its next window for sowing. Null if the frosts or the crop are not known.',
  )
  nextSowing!: SowingWindow | null;
}
