import { ArgsType, InputType } from 'type-graphql';
import { CARE_LIMITS, careChecks, type CareKind, type JournalKind } from '../../contract/care';
import { firstOf, required } from '../../contract/checks';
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
  @Optional(exactText(careChecks.entryNote), 'Up to 10,000 characters.')
  note?: string | null;

  @Optional(decimal(0, CARE_LIMITS.amount), 'For `MEASURE` and `HARVEST`: how much, for each plant.')
  amount?: number | null;

  @Optional(oneOf(UnitEnum), 'The unit of `amount`. A harvest is weighed or counted.')
  unit?: Unit | null;

  @Optional(text(careChecks.measured), 'What a measurement is of: `Height` unless given.')
  measured?: string | null;

  @Optional(setOf(id, CARE_LIMITS.photos), 'Up to 20 photos of the same plant, to show with the entry.')
  photoIds?: string[] | null;
}

@InputType({ description: 'Care that was given, or something noticed, for each of some plants.' })
export class LogCareInput extends EntryDetailsInput {
  @Required(plantIds, 'Up to 5,000 plants.')
  plantIds!: string[];

  @Required(oneOf(CareKindEnum), 'What was done.')
  kind!: CareKind;

  @Optional(careDay, 'Today unless given, and never later.')
  date?: Day | null;

  @Optional(
    bulkIds,
    'Tasks of these plants and this kind that it settles, even if they are not due yet. It then settles no others.',
  )
  taskIds?: string[] | null;

  @Optional(text(careChecks.clientKey), 'Any text of your own. Sent twice with one key, it happens once.')
  clientKey?: string | null;

  @Optional(setOf(text(careChecks.clientKey), CARE_LIMITS.photos), 'More photos, by the `clientKey` of their upload.')
  photoKeys?: string[] | null;

  @Optional(flag, 'For care that is sent late: plants and photos that have gone are passed over, if a plant is left.')
  skipMissing?: boolean | null;
}

export class UndoCareInput {
  @Required(text(firstOf(required(msg('Client key is required')), careChecks.clientKey)), 'The key of a `logCare`.')
  clientKey!: string;
}

@InputType({ description: 'Changes to an entry. An absent field is kept; null clears it.' })
export class UpdateJournalEntryInput extends EntryDetailsInput {
  @Kept(oneOf(CareKindEnum), 'What was done. A change of status or location keeps its kind.')
  kind?: CareKind;

  @Kept(careDay, 'Today at the latest.')
  date?: Day;
}

@ArgsType()
export class JournalArgs extends PageArgs {
  @Optional(id, "Only this plant's, whichever of your collections it is in.")
  plantId?: string | null;

  @Optional(listOf(oneOf(JournalKindEnum), 20), 'Only of these kinds.')
  kinds?: JournalKind[] | null;

  @Optional(day, 'Only from this day on.')
  from?: Day | null;

  @Optional(day, 'Only up to this day.')
  to?: Day | null;
}
