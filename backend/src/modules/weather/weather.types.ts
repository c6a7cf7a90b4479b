import { Float, ID, InputType, Int, ObjectType } from 'type-graphql';
import type { Day } from '../../contract/days';
import { msg } from '../../contract/message';
import { DayScalar, Shown } from '../../platform/graphql';
import { Required } from '../../platform/input';
import { decimal } from '../../platform/shapes';
import type { Named } from './outside';

@InputType({ description: 'Where the garden is. Both are rounded to two decimals, which is about a kilometre.' })
export class WeatherSiteInput {
  @Required(msg('Latitude'), decimal(-90, 90), 'Negative in the south.')
  latitude!: number;

  @Required(msg('Longitude'), decimal(-180, 180), 'Negative in the west.')
  longitude!: number;
}

@ObjectType({ description: 'A night of 2 °C or less.' })
export class FrostWarning {
  @Shown(() => DayScalar, 'The day of its evening.')
  night!: Day;

  @Shown(() => Float, 'The lowest that is still to come in it.')
  lowestCelsius!: number;

  @Shown(() => Int, 'How many plants outside are not known to be either tender or hardy.')
  unknown!: number;

  tender!: Named[];
}

@ObjectType({ description: 'At least 5 mm in the last 24 hours.' })
export class RecentRain {
  @Shown(() => Float, 'How much.')
  millimetres!: number;

  @Shown(() => [ID], 'The waterings that are due outside, for `skipTasks`.')
  taskIds!: string[];
}
