import { ArgsType, InputType } from 'type-graphql';
import { CARE_LIMITS, careChecks, type CareKind } from '../../contract/care';
import type { Day } from '../../contract/days';
import type { Repeat } from '../../contract/due-days';
import { MAX_COUNT } from '../../contract/limits';
import { msg } from '../../contract/message';
import { Kept, Optional, Required } from '../../platform/input';
import { PageArgs } from '../../platform/paging';
import { day, flag, id, listOf, oneOf, setOf, type Shape, text, whole } from '../../platform/shapes';
import { plantIds } from '../plants/plant.inputs';
import { CareKindEnum, RepeatEnum } from './schedule.entity';

export const bulkIds = listOf(id, MAX_COUNT.bulkIds);
const interval = whole(1, CARE_LIMITS.everyDays);

/** Catches a mistyped year, and keeps the day arithmetic within four digits. */
export const careDay: Shape = {
  ...day,
  problem: (value, label) =>
    day.problem(value, label) ??
    (String(value) >= '1800' && String(value) < '2200'
      ? undefined
      : msg('{label} must be in the years 1800 to 2199', { label })),
};

@InputType()
export class IntervalInput {
  @Optional(msg('Every days'), interval, 'For `INTERVAL`: the days from when it was last done.')
  everyDays?: number | null;

  @Optional(
    msg('Season months'),
    setOf(whole(1, 12), 12),
    'For `INTERVAL`: months, from 1 to 12, with another interval or a pause.',
  )
  seasonMonths?: number[] | null;

  @Optional(msg('Season every days'), interval, 'The interval in `seasonMonths`. Without it, those months are a pause.')
  seasonEveryDays?: number | null;
}

@InputType()
class RhythmInput extends IntervalInput {
  @Optional(msg('Note'), text(careChecks.taskNote), 'A few words about it, up to 255 characters.')
  note?: string | null;

  @Optional(msg('Assignee id'), id, "The member who does it, whoever looks after the plant's location. Not a viewer.")
  assigneeId?: string | null;
}

@InputType({ description: 'A schedule for each of some plants.' })
export class ScheduleCareInput extends RhythmInput {
  @Required(msg('Plant ids'), plantIds, 'Up to 5,000 plants.')
  plantIds!: string[];

  @Required(msg('Kind'), oneOf(CareKindEnum), 'What to do.')
  kind!: CareKind;

  @Optional(msg('Repeat'), oneOf(RepeatEnum), 'Unless given, `INTERVAL` with `everyDays` and `ONCE` without.')
  repeat?: Repeat | null;

  @Optional(msg('First due on'), careDay, 'Unless given, today, or for `INTERVAL` one interval after it was last done.')
  firstDueOn?: Day | null;
}

@InputType({ description: 'Changes to a schedule. An absent field is kept; null clears it.' })
export class UpdateTaskInput extends RhythmInput {
  @Kept(msg('Repeat'), oneOf(RepeatEnum), 'How it comes round.')
  repeat?: Repeat;

  @Kept(msg('First due on'), careDay, 'Starts it afresh, due on this day.')
  firstDueOn?: Day;
}

export class IdsInput {
  @Required(msg('Ids'), bulkIds, 'The records.')
  ids!: string[];
}

export class SnoozeInput extends IdsInput {
  @Optional(msg('Days'), whole(1, CARE_LIMITS.snoozeDays), 'How long to put them off.')
  days?: number | null;

  @Optional(msg('From'), careDay, 'The day to count from.')
  from?: Day | null;
}

@ArgsType()
export class TaskListArgs extends PageArgs {
  @Optional(msg('Due by'), day, 'Only those due on or before this day.')
  dueBy?: Day | null;

  @Optional(msg('Location id'), id, 'Only those in this location, or in one inside it.')
  locationId?: string | null;

  @Optional(msg('Mine'), flag, 'Only those whose `assignee` you are.')
  mine?: boolean | null;
}

@ArgsType()
export class CalendarArgs {
  @Required(msg('From'), careDay, 'The first day.')
  from!: Day;

  @Required(msg('To'), careDay, 'The last day, at most 62 days after the first and five years from today.')
  to!: Day;
}

@ArgsType()
export class ForecastArgs extends PageArgs {
  @Required(msg('On'), careDay, 'The day, at most five years from today.')
  on!: Day;
}
