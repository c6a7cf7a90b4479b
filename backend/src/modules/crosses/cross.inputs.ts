import { InputType } from 'type-graphql';
import { checks } from '../../contract/checks';
import type { Day } from '../../contract/days';
import { MAX_COUNT } from '../../contract/limits';
import { msg } from '../../contract/message';
import { MAX_OFFSPRING } from '../../contract/propagation';
import { Optional, Required } from '../../platform/input';
import { flag, id, text, whole } from '../../platform/shapes';
import { plantIds } from '../plants/plant.inputs';
import { careDay } from '../schedules/schedule.inputs';

@InputType({ description: 'Each parent is an own plant, or else a name. An absent field is kept; null clears it.' })
export class UpdateCrossInput {
  @Optional(msg('Seed parent id'), id, 'The own plant that bore the seed.')
  seedParentId?: string | null;

  @Optional(msg('Seed parent'), text(checks.displayName), 'Its name, if it is not an own plant.')
  seedParentName?: string | null;

  @Optional(msg('Pollen parent id'), id, 'The own plant that gave the pollen.')
  pollenParentId?: string | null;

  @Optional(msg('Pollen parent'), text(checks.displayName), 'Its name, if it is not an own plant.')
  pollenParentName?: string | null;

  @Optional(msg('Pollinated'), careDay, 'Today at the latest.')
  pollinatedOn?: Day | null;

  @Optional(msg('Harvested'), careDay, 'From the pollination up to today.')
  harvestedOn?: Day | null;

  @Optional(msg('Note'), text(checks.notes), 'Up to 1,000 characters.')
  note?: string | null;
}

@InputType({ description: 'A new cross. Each parent is an own plant, or else a name.' })
export class CreateCrossInput extends UpdateCrossInput {
  @Optional(msg('Plant ids'), plantIds, 'Plants that came from it and are in the collection already.')
  seedlingIds?: string[] | null;
}

@InputType({ description: 'Plants that are in the collection already.' })
export class SeedlingsInput {
  @Required(msg('Plant ids'), plantIds, 'Up to 5,000 plants.')
  plantIds!: string[];
}

@InputType({ description: 'New plants from a cross.' })
export class RaiseSeedlingsInput {
  @Required(msg('Count'), whole(1, MAX_OFFSPRING), `How many plants to make. Up to ${MAX_OFFSPRING}.`)
  count!: number;

  @Optional(
    msg('Quantity'),
    whole(1, MAX_COUNT.quantity),
    'The quantity of each: 1 unless given, and more for a flask.',
  )
  quantity?: number | null;

  @Optional(
    msg('Display name'),
    text(checks.displayName),
    'The formula unless given. Several plants get 1, 2, 3… after it.',
  )
  displayName?: string | null;

  @Optional(msg('Is seed'), flag, 'True makes packets of seed, to sow later.')
  isSeed?: boolean | null;

  @Optional(msg('Planted date'), careDay, 'The day they were sown: today unless given. A packet has none.')
  plantedDate?: Day | null;

  @Optional(msg('Location id'), id, 'Where they stand.')
  locationId?: string | null;
}
