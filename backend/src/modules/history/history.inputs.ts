import { ArgsType, InputType } from 'type-graphql';
import { checks } from '../../contract/checks';
import type { Day } from '../../contract/days';
import { ACTION_KIND_LABELS, type ActionKind } from '../../contract/history';
import { keysOf } from '../../contract/keys';
import { msg } from '../../contract/message';
import { enumOf } from '../../platform/graphql';
import { nested, Optional } from '../../platform/input';
import { PageArgs } from '../../platform/paging';
import { day, flag, id, oneOf, text } from '../../platform/shapes';

export const ActionKindEnum = enumOf('ActionKind', 'What an action mainly did.', keysOf(ACTION_KIND_LABELS));

@ArgsType()
export class ChangeArgs extends PageArgs {
  @Optional(msg('Plant id'), id, 'Only changes to this plant, its journal, photos and schedules.')
  plantId?: string | null;

  @Optional(msg('Action id'), id, 'Only the changes that this action made, in the order that it made them.')
  actionId?: string | null;

  @Optional(msg('Without care'), flag, 'Leaves out the journal entries that were added.')
  withoutCare?: boolean | null;
}

@InputType({ description: 'An action must meet every condition that is given.' })
export class ActivityFilter {
  @Optional(msg('Name'), text(checks.search), 'By this person: one of `actorNames`.')
  actorName?: string | null;

  @Optional(msg('Day'), day, 'On this day, in your time zone.')
  day?: Day | null;

  @Optional(msg('Kind'), oneOf(ActionKindEnum), 'Of this kind.')
  kind?: ActionKind | null;
}

@ArgsType()
export class ActivityArgs extends PageArgs {
  @Optional(msg('Filter'), nested(ActivityFilter), 'Which actions to list.')
  filter?: ActivityFilter | null;
}
