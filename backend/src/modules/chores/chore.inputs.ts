import { ArgsType, InputType } from 'type-graphql';
import { CARE_LIMITS, careChecks } from '../../contract/care';
import type { Day } from '../../contract/days';
import type { Repeat } from '../../contract/due-days';
import { msg } from '../../contract/message';
import { Kept, Optional, Required } from '../../platform/input';
import { flag, id, oneOf, text, whole } from '../../platform/shapes';
import { WithinArgs } from '../locations/within.inputs';
import { RepeatEnum } from '../schedules/schedule.entity';
import { careDay, IntervalInput } from '../schedules/schedule.inputs';

@InputType()
class ChoreDetailsInput extends IntervalInput {
  @Optional(msg('Location id'), id, 'Where. Without one, it belongs to the garden.')
  locationId?: string | null;

  @Optional(msg('Note'), text(careChecks.entryNote), 'Up to 10,000 characters.')
  note?: string | null;

  @Optional(msg('Due on'), careDay, 'The day it is next due. Without one, a chore that repeats is due today.')
  dueOn?: Day | null;

  @Optional(msg('Assignee id'), id, 'The member who does it, whoever looks after its location. Not a viewer.')
  assigneeId?: string | null;
}

@InputType({ description: 'A new chore.' })
export class CreateChoreInput extends ChoreDetailsInput {
  @Required(msg('Title'), text(careChecks.choreTitle), 'What to do, in up to 255 characters.')
  title!: string;

  @Optional(msg('Repeat'), oneOf(RepeatEnum), 'Unless given, `INTERVAL` with `everyDays` and `ONCE` without.')
  repeat?: Repeat | null;
}

@InputType({ description: 'Changes to a chore. An absent field is kept; null clears it. `dueOn` starts it afresh.' })
export class UpdateChoreInput extends ChoreDetailsInput {
  @Kept(msg('Title'), text(careChecks.choreTitle), 'What to do, in up to 255 characters.')
  title?: string;

  @Kept(msg('Repeat'), oneOf(RepeatEnum), 'How it comes round.')
  repeat?: Repeat;
}

@ArgsType()
export class ChoreListArgs extends WithinArgs {
  @Optional(msg('Is finished'), flag, 'True for the one-offs that are behind you, instead of the open ones.')
  isFinished?: boolean | null;
}

@ArgsType()
export class CompleteChoreArgs {
  @Optional(msg('Date'), careDay, 'The day it was done: today unless given, and never later.')
  date?: Day | null;
}

@ArgsType()
export class SnoozeChoreArgs {
  @Optional(msg('Days'), whole(1, CARE_LIMITS.snoozeDays), 'From 1, the default, to 365.')
  days?: number | null;

  @Optional(msg('From'), careDay, 'The day to count from, unless it is today. A chore that is due later stays so.')
  from?: Day | null;
}

@ArgsType()
export class RestoreChoreArgs {
  @Optional(
    msg('Done on'),
    careDay,
    'Does nothing unless it was last done on this day, for a tick that may not have arrived.',
  )
  doneOn?: Day | null;
}
