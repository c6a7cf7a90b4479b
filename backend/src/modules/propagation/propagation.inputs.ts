import { InputType } from 'type-graphql';
import { checks } from '../../contract/checks';
import type { Day } from '../../contract/days';
import { keysOf } from '../../contract/keys';
import { MAX_COUNT } from '../../contract/limits';
import { msg } from '../../contract/message';
import { MAX_OFFSPRING, PROPAGATION_LABELS, type PropagationMethod } from '../../contract/propagation';
import { enumOf } from '../../platform/graphql';
import { Kept, Optional, Required } from '../../platform/input';
import { day, decimal, id, oneOf, text, whole } from '../../platform/shapes';

const MethodEnum = enumOf('PropagationMethod', 'A way to raise plants from another.', keysOf(PROPAGATION_LABELS));

const some = whole(1, MAX_COUNT.quantity);
const someOrNone = whole(0, MAX_COUNT.quantity);

@InputType()
export class OffspringInput {
  @Required(
    msg('Count'),
    whole(1, MAX_OFFSPRING),
    `How many plants to make, each with a number and a QR code. Up to ${MAX_OFFSPRING}.`,
  )
  count!: number;

  @Optional(msg('Quantity'), some, 'The quantity of each: 1 unless given, and more for a tray.')
  quantity?: number | null;

  @Optional(
    msg('Display name'),
    text(checks.displayName),
    "The parent's name unless given. Several plants get 1, 2, 3… after it.",
  )
  displayName?: string | null;

  @Optional(msg('Planted date'), day, "Today unless given; for `SPLIT`, the tray's own date.")
  plantedDate?: Day | null;

  @Optional(msg('Location id'), id, "Where they stand. If absent, the parent's location, except for `SOW`.")
  locationId?: string | null;

  @Optional(msg('Seeds sown'), some, 'For `SOW`: how many seeds were sown. `count` times `quantity` unless given.')
  seedsSown?: number | null;

  @Optional(msg('Germinated'), someOrNone, 'For `SOW`: how many came up, if that is known already.')
  germinated?: number | null;

  @Optional(msg('Grams sown'), decimal(0, MAX_COUNT.quantity), 'For `SOW`: what to take from a stock that is weighed.')
  gramsSown?: number | null;
}

@InputType({ description: 'New plants to raise from one.' })
export class PropagatePlantInput extends OffspringInput {
  @Required(
    msg('Method'),
    oneOf(MethodEnum),
    '`SPLIT` takes the plants out of the tray, which must hold them and is finished once it is empty.',
  )
  method!: PropagationMethod;
}

@InputType({ description: 'A sowing from a packet, and the plants that it makes.' })
export class SowPacketInput extends OffspringInput {
  @Optional(msg('Task id'), id, "The packet's task that this is done for.")
  taskId?: string | null;
}

@InputType({ description: 'A germination test.' })
export class GerminationTestInput {
  @Required(msg('Seeds sown'), some, 'How many seeds are tried.')
  seedsSown!: number;

  @Optional(msg('Germinated'), someOrNone, 'How many came up, if that is known already.')
  germinated?: number | null;
}

@InputType({ description: 'Changes to a sowing. An absent field is kept; null clears it.' })
export class UpdateSowingInput {
  @Kept(msg('Seeds sown'), some, 'How many seeds were sown.')
  seedsSown?: number;

  @Optional(msg('Germinated'), someOrNone, 'How many came up.')
  germinated?: number | null;
}
