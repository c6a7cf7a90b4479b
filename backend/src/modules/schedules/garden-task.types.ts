import { ID, ObjectType } from 'type-graphql';
import type { Day } from '../../contract/days';
import { DayScalar, Shown, ShownIfSet } from '../../platform/graphql';
import { LeadsToIfSet } from '../../platform/links';
import { Location } from '../locations/location.entity';

@ObjectType({ description: 'Something to do that belongs to a location or the garden, and not to a plant.' })
export class GardenTask {
  @Shown(() => ID, 'Identifies the task. It stays the same from one time to the next.')
  id!: string;

  @Shown(() => String, 'What it comes from, such as `CHORE`.')
  source!: string;

  @ShownIfSet(() => String, 'More about it.')
  note!: string | null;

  @LeadsToIfSet('location', () => Location, 'Where. Null for the garden as a whole.')
  locationId!: string | null;

  @Shown(() => DayScalar, 'The day it is next due.')
  dueOn!: Day;

  @Shown(() => Boolean, "True for a warning, which counts as every member's own task.")
  isForEveryone!: boolean;

  @Shown(() => String, 'The path of its page in the web app.')
  path!: string;
}
