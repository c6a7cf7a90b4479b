import { InputType } from 'type-graphql';
import { checks } from '../../contract/checks';
import { msg } from '../../contract/message';
import { Kept, Optional, Required } from '../../platform/input';
import { id, text } from '../../platform/shapes';

@InputType({ description: 'A new location.' })
export class CreateLocationInput {
  @Required(msg('Name'), text(checks.locationName), 'Up to 100 characters, and unlike its neighbours.')
  name!: string;

  @Optional(msg('Parent id'), id, 'The location that it is inside.')
  parentId?: string | null;
}

@InputType({ description: 'Changes to a location. An absent field is kept; null clears it.' })
export class UpdateLocationInput {
  @Kept(msg('Name'), text(checks.locationName), 'Up to 100 characters, and unlike its neighbours.')
  name?: string;

  @Optional(msg('Parent id'), id, 'The location that it is inside.')
  parentId?: string | null;

  @Optional(msg('Assignee id'), id, 'The member who looks after it and the locations inside it. Not a viewer.')
  assigneeId?: string | null;
}
