import { ArgsType, InputType } from 'type-graphql';
import { careChecks } from '../../contract/care';
import { checks } from '../../contract/checks';
import type { Day } from '../../contract/days';
import { msg } from '../../contract/message';
import { Kept, Optional, Required } from '../../platform/input';
import { day, id, text } from '../../platform/shapes';
import { WithinArgs } from '../locations/within.inputs';
import { careDay } from '../schedules/schedule.inputs';

@InputType({ description: 'A new note.' })
export class CreateLocationNoteInput {
  @Required(msg('Note'), text(careChecks.locationNote), 'Up to 10,000 characters.')
  note!: string;

  @Optional(msg('Location id'), id, 'The location that it is about. Without one, it is about the garden.')
  locationId?: string | null;

  @Optional(msg('Date'), careDay, 'Today unless given, and never later.')
  date?: Day | null;
}

@InputType({ description: 'Changes to a note. An absent field is kept.' })
export class UpdateLocationNoteInput {
  @Kept(msg('Note'), text(careChecks.locationNote), 'Up to 10,000 characters.')
  note?: string;

  @Optional(msg('Location id'), id, 'The location that it is about, or null for the garden.')
  locationId?: string | null;

  @Kept(msg('Date'), careDay, 'Today at the latest.')
  date?: Day;
}

@ArgsType()
export class LocationNoteArgs extends WithinArgs {
  @Optional(msg('Search'), text(checks.search), 'Words to look for, in any case, accents and order.')
  search?: string | null;

  @Optional(msg('From'), day, 'The first day.')
  from?: Day | null;

  @Optional(msg('To'), day, 'The last day.')
  to?: Day | null;
}
