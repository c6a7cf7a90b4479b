import { ID, Int, ObjectType } from 'type-graphql';
import { keysOf } from '../../contract/keys';
import { STOCK_OUTCOME_LABELS, type StockOutcome } from '../../contract/stock-takes';
import { enumOf, Shown, ShownIfSet } from '../../platform/graphql';

const StockOutcomeEnum = enumOf(
  'StockOutcome',
  'A plant is `MISSING` only once someone has looked for it. One that had been given up and turns up is `ELSEWHERE`.',
  keysOf(STOCK_OUTCOME_LABELS),
);

@ObjectType({ description: 'A plant in a stock-take.' })
export class StockItem {
  @Shown(() => ID, 'The plant.')
  plantId!: string;

  @Shown(() => String, 'Its display name.')
  name!: string;

  @Shown(() => String, 'Its number.')
  number!: string;

  @Shown(() => [ID], 'The ids on its labels.')
  qrCodeIds!: string[];

  @ShownIfSet(() => ID, 'Where the records have it now.')
  locationId!: string | null;

  @ShownIfSet(() => ID, 'Where it was found.')
  foundInId!: string | null;

  @Shown(() => StockOutcomeEnum, 'What is known of it.')
  outcome!: StockOutcome;

  @ShownIfSet(() => String, 'The username of whoever checked it.')
  checkedBy!: string | null;
}

@ObjectType({ description: 'A location that a stock-take covers or mentions.' })
export class StockPlace {
  @Shown(() => ID, 'The location.')
  locationId!: string;

  @ShownIfSet(() => ID, 'The location that it is inside.')
  parentId!: string | null;

  @Shown(() => String, 'Its name, after those of the locations around it.')
  path!: string;

  @Shown(() => Boolean, 'The stock-take covers it.')
  isCovered!: boolean;
}

@ObjectType({ description: 'How a stock-take stands, or stood when it was finished.' })
export class StockReport {
  @Shown(() => [StockItem], 'Its plants, by number. A finished one lists only those that were checked.')
  items!: StockItem[];

  @Shown(() => [StockPlace], 'Each location before those inside it.')
  places!: StockPlace[];

  @Shown(() => Int, 'How many plants nobody has checked.')
  unchecked!: number;
}
