import { InputType } from 'type-graphql';
import { COLUMN_LIMITS } from '../../contract/columns';
import { viewChecks } from '../../contract/grid';
import { msg } from '../../contract/message';
import { Kept, Optional, Required } from '../../platform/input';
import { flag, setOf, text } from '../../platform/shapes';
import { columnKey } from '../plants/column.inputs';

const [name, address] = [text(viewChecks.name), text(viewChecks.address)];

@InputType({ description: 'A new view.' })
export class CreateViewInput {
  @Required(msg('Name'), name, 'Up to 100 characters.')
  name!: string;

  @Required(msg('Address'), address, 'The query of an address of My Plants.')
  address!: string;

  @Optional(msg('Is shared'), flag, 'For every member, which takes an editor. Otherwise it is yours alone.')
  isShared?: boolean | null;
}

@InputType({ description: 'Changes to a view. An absent field is kept.' })
export class UpdateViewInput {
  @Kept(msg('Name'), name, 'Up to 100 characters.')
  name?: string;

  @Kept(msg('Address'), address, 'The query of an address of My Plants.')
  address?: string;

  @Kept(msg('Is shared'), flag, 'For every member, or else for you alone.')
  isShared?: boolean;
}

@InputType({ description: 'What a published view shows.' })
export class PublishViewInput {
  @Required(msg('Columns'), setOf(columnKey, COLUMN_LIMITS.columns), 'As in `Plant.cells`. Nothing else is given out.')
  columns!: string[];
}
