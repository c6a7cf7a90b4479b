import { InputType } from 'type-graphql';
import { checks } from '../../contract/checks';
import { msg } from '../../contract/message';
import { Kept, Optional, Required } from '../../platform/input';
import { id, text } from '../../platform/shapes';

@InputType()
export class WishDetailsInput {
  @Optional(msg('Variety id'), id, 'Its variety.')
  plantVarietyId?: string | null;

  @Optional(msg('Source id'), id, 'Where it can be had.')
  sourceId?: string | null;

  @Optional(msg('Note'), text(checks.notes), 'Up to 1,000 characters.')
  note?: string | null;
}

@InputType({ description: 'A new wish.' })
export class CreateWishInput extends WishDetailsInput {
  @Required(msg('Name'), text(checks.displayName), 'Up to 255 characters.')
  name!: string;
}

@InputType({ description: 'Changes to a wish. An absent field is kept; null clears it.' })
export class UpdateWishInput extends WishDetailsInput {
  @Kept(msg('Name'), text(checks.displayName), 'Up to 255 characters.')
  name?: string;
}
