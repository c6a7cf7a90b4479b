import { ID, ObjectType } from 'type-graphql';
import type { Day } from '../../contract/days';
import { DayScalar, Shown, ShownIfSet } from '../../platform/graphql';

@ObjectType({ description: 'One round of a treatment that is still to be done, over all the plants that it is for.' })
export class TreatmentRound {
  @ShownIfSet(() => String, "Its tasks' note, such as `Neem oil (2/3)`.")
  note!: string | null;

  @Shown(() => DayScalar, 'The day it is due.')
  dueOn!: Day;

  @Shown(() => [ID], 'Its tasks, for `logCare` or `deleteTasks`.')
  taskIds!: string[];

  @Shown(() => [ID], 'Their plants.')
  plantIds!: string[];
}
