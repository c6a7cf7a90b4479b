import { InputType } from 'type-graphql';
import { MAX_COUNT } from '../../contract/limits';
import { msg } from '../../contract/message';
import { Optional, Required } from '../../platform/input';
import { flag, id, instant, listOf } from '../../platform/shapes';

const ids = listOf(id, MAX_COUNT.bulkIds);

@InputType({ description: 'A new stock-take.' })
export class StartStockTakeInput {
  @Optional(msg('Location id'), id, 'It covers this location and those inside it. Without one, the whole collection.')
  locationId?: string | null;
}

@InputType({ description: 'What someone saw.' })
export class CheckStockInput {
  @Required(msg('Plant ids'), ids, 'Any plants of the collection. One that has been deleted is passed over.')
  plantIds!: string[];

  @Optional(
    msg('Is found'),
    flag,
    'False means looked for in vain, and never undoes a finding. Null takes back what was said.',
  )
  isFound?: boolean | null;

  @Optional(msg('Location id'), id, "Where they stand. Without one, the stock-take's own location.")
  locationId?: string | null;

  @Optional(msg('Checked at'), instant, 'When, if it waited for a signal. Of two findings the later stands.')
  checkedAt?: Date | null;
}

@InputType({ description: 'What to apply. A plant whose outcome has changed meanwhile is left alone.' })
export class FinishStockTakeInput {
  @Optional(msg('Plant ids'), ids, 'Plants that were found elsewhere, to be moved there.')
  movedPlantIds?: string[] | null;

  @Optional(msg('Plant ids'), ids, 'Plants that are missing, to be given the status `MISSING`.')
  lostPlantIds?: string[] | null;
}
