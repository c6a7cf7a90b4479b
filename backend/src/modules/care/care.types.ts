import { Float, Int, ObjectType } from 'type-graphql';
import type { CareKind } from '../../contract/care';
import type { Day } from '../../contract/days';
import { DayScalar, Shown, ShownIfSet } from '../../platform/graphql';
import { CareKindEnum } from '../journal/journal-entry.entity';

@ObjectType({ description: 'How much there is of one kind of care.' })
export class CareCount {
  @Shown(() => CareKindEnum, 'The kind.')
  kind!: CareKind;

  @Shown(() => Int, 'How many tasks or entries.')
  count!: number;
}

@ObjectType({ description: 'One day of the care calendar.' })
export class CareDay {
  @Shown(() => DayScalar, 'The day.')
  date!: Day;

  @Shown(() => [CareCount], 'What will be due if every task is done on time. Overdue tasks fall on today.')
  due!: CareCount[];

  @Shown(() => [CareCount], 'What was logged.')
  done!: CareCount[];
}

@ObjectType({ description: "One variety's harvests in one year. A plant with no variety stands for itself." })
export class Yield {
  @Shown(() => Int, 'The calendar year.')
  year!: number;

  plantVarietyId!: string | null;
  plantId!: string | null;

  @Shown(() => Int, 'How many harvests were logged.')
  harvests!: number;

  @ShownIfSet(() => Float, 'The total of those that were weighed, in grams.')
  grams!: number | null;

  @ShownIfSet(() => Float, 'The total of those that were counted.')
  pieces!: number | null;
}
