import { InputType } from 'type-graphql';
import { checks } from '../../contract/checks';
import { MAX_COUNT } from '../../contract/limits';
import { msg } from '../../contract/message';
import { Kept, Optional, Required } from '../../platform/input';
import { flag, id, text, whole } from '../../platform/shapes';

const side = whole(1, MAX_COUNT.bedSideCm);

@InputType()
class GroundInput {
  @Kept(msg('Is bed'), flag, 'Whether crops grow in it.')
  isBed?: boolean;

  @Optional(msg('Length'), side, "A bed's length, in centimetres.")
  lengthCm?: number | null;

  @Optional(msg('Width'), side, "A bed's width, in centimetres.")
  widthCm?: number | null;

  @Optional(msg('Is outside'), flag, 'Whether frost and rain reach it. Null follows the location around it.')
  isOutside?: boolean | null;
}

@InputType({ description: 'A new location.' })
export class CreateLocationInput extends GroundInput {
  @Required(msg('Name'), text(checks.locationName), 'Up to 100 characters, and unlike its neighbours.')
  name!: string;

  @Optional(msg('Parent id'), id, 'The location that it is inside.')
  parentId?: string | null;
}

@InputType({ description: 'Changes to a location. An absent field is kept; null clears it.' })
export class UpdateLocationInput extends GroundInput {
  @Kept(msg('Name'), text(checks.locationName), 'Up to 100 characters, and unlike its neighbours.')
  name?: string;

  @Optional(msg('Parent id'), id, 'The location that it is inside.')
  parentId?: string | null;

  @Optional(msg('Assignee id'), id, 'The member who looks after it and the locations inside it. Not a viewer.')
  assigneeId?: string | null;
}
