import { ArgsType } from 'type-graphql';
import { msg } from '../../contract/message';
import { Optional } from '../../platform/input';
import { PageArgs } from '../../platform/paging';
import { id } from '../../platform/shapes';

@ArgsType()
export class WithinArgs extends PageArgs {
  @Optional(msg('Location id'), id, 'Only those of this location, or of one inside it.')
  locationId?: string | null;
}
