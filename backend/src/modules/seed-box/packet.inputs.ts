import { ArgsType } from 'type-graphql';
import type { Day } from '../../contract/days';
import { msg } from '../../contract/message';
import { PACKET_CHOICES, type PacketChoice } from '../../contract/seeds';
import { enumOf } from '../../platform/graphql';
import { Optional } from '../../platform/input';
import { SearchArgs } from '../../platform/paging';
import { oneOf } from '../../platform/shapes';
import { planDay } from './plan-day';

const PacketChoiceEnum = enumOf('PacketChoice', 'A part of the seed box.', PACKET_CHOICES);

@ArgsType()
export class PacketListArgs extends SearchArgs {
  @Optional(
    msg('Only'),
    oneOf(PacketChoiceEnum),
    '`THIS_WEEK` gives those with seed that can be sown within a week of `from`.',
  )
  only?: PacketChoice | null;

  @Optional(msg('From'), planDay, 'The first day on which a sowing could be. Today unless given.')
  from?: Day | null;
}
