import { InputType } from 'type-graphql';
import { checks } from '../../contract/checks';
import { type FieldKind } from '../../contract/fields';
import { MAX_COUNT } from '../../contract/limits';
import { msg } from '../../contract/message';
import type { DateOrder, DecimalMark } from '../../contract/notation';
import { Kept, Optional, Required } from '../../platform/input';
import { flag, id, listOf, oneOf, setOf, text } from '../../platform/shapes';
import { DateOrderEnum, DecimalMarkEnum, FieldKindEnum } from '../fields/field.entity';

@InputType()
class FieldDetailsInput {
  @Kept(msg('Kind'), oneOf(FieldKindEnum), 'How its values are read. A new field is `TEXT` unless given.')
  kind?: FieldKind;

  @Optional(msg('Unit'), text(checks.fieldUnit), 'The unit of a number, or the currency of money.')
  unit?: string | null;

  @Kept(
    msg('Choices'),
    setOf(text(checks.fieldChoice), MAX_COUNT.fieldChoices),
    'What a choice can be. With none, the values in use.',
  )
  choices?: string[];

  @Optional(msg('Decimal mark'), oneOf(DecimalMarkEnum), 'Settles a number such as `1.500`.')
  decimalMark?: DecimalMark | null;

  @Optional(msg('Date order'), oneOf(DateOrderEnum), 'Settles a date such as `03/04/2024`.')
  dateOrder?: DateOrder | null;

  @Kept(msg('Is public'), flag, "Shows it on each plant's public page.")
  isPublic?: boolean;

  @Kept(msg('Is pinned'), flag, "Shows it at the top of each plant's page.")
  isPinned?: boolean;

  @Kept(msg('Is inherited'), flag, 'Gives cuttings and splits the value of their parent.')
  isInherited?: boolean;
}

@InputType({ description: 'A new field. It needs only a name.' })
export class CreateFieldInput extends FieldDetailsInput {
  @Required(msg('Name'), text(checks.extraFieldName), 'Its heading.')
  name!: string;
}

@InputType({ description: 'Changes to a field. An absent value is kept.' })
export class UpdateFieldInput extends FieldDetailsInput {
  @Kept(msg('Name'), text(checks.extraFieldName), "Its heading, which changes in every plant's `extraFields` too.")
  name?: string;
}

export class FieldOrderInput {
  @Required(msg('Ids'), listOf(id, MAX_COUNT.bulkIds), 'The fields.')
  ids!: string[];
}
