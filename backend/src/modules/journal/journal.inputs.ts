import { ArgsType, InputType } from 'type-graphql';
import { CARE_LIMITS, careChecks, type CareKind, type JournalKind } from '../../contract/care';
import { checks, firstOf, required } from '../../contract/checks';
import type { Day } from '../../contract/days';
import { msg } from '../../contract/message';
import type { Unit } from '../../contract/units';
import { Kept, Optional, Required } from '../../platform/input';
import { PageArgs } from '../../platform/paging';
import { day, decimal, exactText, flag, id, listOf, oneOf, setOf, text } from '../../platform/shapes';
import { plantIds } from '../plants/plant.inputs';
import { CareKindEnum } from '../schedules/schedule.entity';
import { bulkIds, careDay } from '../schedules/schedule.inputs';
import { JournalKindEnum, UnitEnum } from './journal-entry.entity';

@InputType()
export class EntryDetailsInput {
  @Optional(msg('Note'), exactText(careChecks.entryNote), 'Up to 10,000 characters.')
  note?: string | null;

  @Optional(msg('Amount'), decimal(0, CARE_LIMITS.amount), 'For `MEASURE` and `HARVEST`: how much, for each plant.')
  amount?: number | null;

  @Optional(msg('Unit'), oneOf(UnitEnum), 'The unit of `amount`. A harvest is weighed or counted.')
  unit?: Unit | null;

  @Optional(msg('Ended on'), careDay, 'For `BLOOM`: its last day, from `date` up to today.')
  endedOn?: Day | null;

  @Optional(msg('Measured'), text(careChecks.measured), 'What a measurement is of: `Height` unless given.')
  measured?: string | null;

  @Optional(
    msg('Photo ids'),
    setOf(id, CARE_LIMITS.photos),
    'Up to 20 photos of the same plant, to show with the entry.',
  )
  photoIds?: string[] | null;
}

@InputType({ description: 'Care that was given, or something noticed, for each of some plants.' })
export class LogCareInput extends EntryDetailsInput {
  @Required(msg('Plant ids'), plantIds, 'Up to 5,000 plants.')
  plantIds!: string[];

  @Required(msg('Kind'), oneOf(CareKindEnum), 'What was done.')
  kind!: CareKind;

  @Optional(msg('Date'), careDay, 'Today unless given, and never later.')
  date?: Day | null;

  @Optional(
    msg('Task ids'),
    bulkIds,
    'Tasks of these plants and this kind that it settles, even if they are not due yet. It then settles no others.',
  )
  taskIds?: string[] | null;

  @Optional(
    msg('Client key'),
    text(careChecks.clientKey),
    'Any text of your own. Sent twice with one key, it happens once.',
  )
  clientKey?: string | null;

  @Optional(
    msg('Photo keys'),
    setOf(text(careChecks.clientKey), CARE_LIMITS.photos),
    'More photos, by the `clientKey` of their upload.',
  )
  photoKeys?: string[] | null;

  @Optional(
    msg('Skip missing'),
    flag,
    'For care that is sent late: plants and photos that have gone are passed over, if a plant is left.',
  )
  skipMissing?: boolean | null;

  @Optional(
    msg('Skip done'),
    flag,
    'Passes over each of `taskIds` that already has this care in the journal on that day, as when two members press Done.',
  )
  skipDone?: boolean | null;
}

export class UndoCareInput {
  @Required(
    msg('Client key'),
    text(firstOf(required(msg('Client key is required')), careChecks.clientKey)),
    'The key of a `logCare`.',
  )
  clientKey!: string;
}

@InputType({ description: 'Changes to an entry. An absent field is kept; null clears it.' })
export class UpdateJournalEntryInput extends EntryDetailsInput {
  @Kept(msg('Kind'), oneOf(CareKindEnum), 'What was done. A change of status or location keeps its kind.')
  kind?: CareKind;

  @Kept(msg('Date'), careDay, 'Today at the latest.')
  date?: Day;
}

@ArgsType()
export class JournalArgs extends PageArgs {
  @Optional(msg('Plant id'), id, "Only this plant's, whichever of your collections it is in.")
  plantId?: string | null;

  @Optional(msg('Problem id'), id, 'Only the treatments and notes that this problem has gathered.')
  problemId?: string | null;

  @Optional(
    msg('Search'),
    text(checks.search),
    "Words in the note or in the plant's name, in any case, accents and order.",
  )
  search?: string | null;

  @Optional(msg('Kinds'), listOf(oneOf(JournalKindEnum), 20), 'Only of these kinds.')
  kinds?: JournalKind[] | null;

  @Optional(msg('From'), day, 'Only from this day on.')
  from?: Day | null;

  @Optional(msg('To'), day, 'Only up to this day.')
  to?: Day | null;
}
