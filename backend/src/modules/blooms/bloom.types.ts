import { ArgsType, Int, ObjectType } from 'type-graphql';
import type { Day } from '../../contract/days';
import { msg } from '../../contract/message';
import { Shown } from '../../platform/graphql';
import { Optional } from '../../platform/input';
import { SearchArgs } from '../../platform/paging';
import { whole } from '../../platform/shapes';
import { careDay } from '../schedules/schedule.inputs';

@ObjectType({ description: 'When a plant was in bloom in one year.' })
export class BloomYear {
  @Shown(() => Int, 'The year.')
  year!: number;

  @Shown(() => [Int], 'The months, from 1 to 12. A bloom without an end counts for the month that it began in.')
  months!: number[];
}

@ArgsType()
export class BloomCalendarArgs extends SearchArgs {
  @Optional(msg('Year'), whole(1, 9999), 'Only plants that were in bloom in this year.')
  year?: number | null;

  @Optional(msg('Month'), whole(1, 12), 'Only plants that were in bloom in this month, of `year` or of any.')
  month?: number | null;
}

export class EndBloomInput {
  @Optional(msg('Date'), careDay, 'The last day.')
  endedOn?: Day | null;
}
