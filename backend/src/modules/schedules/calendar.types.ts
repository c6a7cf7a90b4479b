import { Int, ObjectType } from 'type-graphql';
import type { CareKind } from '../../contract/care';
import type { Day } from '../../contract/days';
import { DayScalar, Shown } from '../../platform/graphql';
import { CareKindEnum } from './schedule.entity';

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

  @Shown(() => Int, 'How many tasks that have no plant will be due.')
  gardenTasks!: number;

  @Shown(() => [CareCount], 'What was logged.')
  done!: CareCount[];
}
