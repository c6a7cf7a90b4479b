import { ArgsType, InputType } from 'type-graphql';
import type { Day } from '../../contract/days';
import { MAX_COUNT } from '../../contract/limits';
import { msg } from '../../contract/message';
import { SITTER_LIMITS, sitterChecks } from '../../contract/sitters';
import { Kept, Optional, Required } from '../../platform/input';
import { PageArgs } from '../../platform/paging';
import { flag, id, listOf, setOf, text } from '../../platform/shapes';
import { careDay } from '../schedules/schedule.inputs';

@InputType()
class SittingInput {
  @Optional(msg('Instructions'), text(sitterChecks.instructions), 'For the top of the page, up to 2,000 characters.')
  instructions?: string | null;

  @Optional(
    msg('Location ids'),
    setOf(id, SITTER_LIMITS.locations),
    'Up to 200 locations, each with those inside it. Null stands for every plant of the collection.',
  )
  locationIds?: string[] | null;
}

@InputType({ description: "A new sitter's link." })
export class CreateSitterLinkInput extends SittingInput {
  @Required(msg('Name'), text(sitterChecks.name), "The sitter's name.")
  name!: string;

  @Optional(msg('First day'), careDay, 'Today unless given, and at most a year ahead.')
  startsOn?: Day | null;

  @Required(msg('Last day'), careDay, 'The last day, of at most 92.')
  endsOn!: Day;
}

@InputType({ description: "Changes to a sitter's link. An absent field is kept; null clears it." })
export class UpdateSitterLinkInput extends SittingInput {
  @Kept(msg('First day'), careDay, 'At most a year ahead.')
  startsOn?: Day;

  @Kept(msg('Last day'), careDay, 'The last day, of at most 92.')
  endsOn?: Day;
}

@ArgsType()
export class SitterMessageArgs extends PageArgs {
  @Optional(msg('Unread'), flag, 'Only those that nobody has marked as read.')
  unread?: boolean | null;
}

/** What one button of the sitter's page sends. */
export class SitterFormInput {
  @Optional(msg('Tasks'), listOf(id, MAX_COUNT.bulkIds), 'The tasks that are done.')
  done?: string[] | null;

  @Optional(msg('Entries'), listOf(id, MAX_COUNT.bulkIds), 'The entries to take back.')
  undo?: string[] | null;

  @Kept(msg('Message'), text(sitterChecks.message), 'Words for the gardener.')
  message?: string;
}
