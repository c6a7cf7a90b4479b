import { InputType } from 'type-graphql';
import { checks } from '../../contract/checks';
import { GRID_LIMITS } from '../../contract/grid';
import type { DateOrder } from '../../contract/notation';
import { msg } from '../../contract/message';
import { Kept, nested, Optional, Required } from '../../platform/input';
import { exactText, id, listOf, oneOf } from '../../platform/shapes';
import { DateOrderEnum } from '../fields/field.entity';
import { columnKey } from '../plants/column.inputs';

@InputType({ description: 'New text for one column of one plant.' })
export class CellEditInput {
  @Required(msg('Plant id'), id, 'The plant.')
  plantId!: string;

  @Required(msg('Column'), columnKey, 'As in `Plant.cells`.')
  column!: string;

  @Required(msg('Text'), exactText(checks.extraFieldValue), 'As a person would type it. Empty clears the cell.')
  text!: string;

  @Optional(msg('Link id'), id, 'The variety, source or location that is meant, since two may have one name.')
  linkId?: string | null;

  @Kept(
    msg('Seen'),
    exactText(checks.extraFieldValue),
    'What you saw in the cell. If it holds anything else, the edit is refused.',
  )
  seen?: string;
}

@InputType({ description: 'Edits of cells. Each is taken or refused on its own.' })
export class EditCellsInput {
  @Required(msg('Edits'), listOf(nested(CellEditInput), GRID_LIMITS.edits), 'Up to 2,000.')
  edits!: CellEditInput[];

  @Optional(msg('Date order'), oneOf(DateOrderEnum), 'Settles a planted or acquired date such as `03/04/2024`.')
  dateOrder?: DateOrder | null;
}
