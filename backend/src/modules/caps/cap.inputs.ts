import { InputType } from 'type-graphql';
import { msg } from '../../contract/message';
import { Optional } from '../../platform/input';
import { whole } from '../../platform/shapes';

@InputType({ description: 'Both caps. One that is absent or null is no limit.' })
export class CapsInput {
  @Optional(msg('Plants'), whole(0), 'The most plants.')
  plants?: number | null;

  @Optional(msg('Photo storage'), whole(0), 'The most megabytes of photos.')
  photoMb?: number | null;
}
