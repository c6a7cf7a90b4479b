import { ArgsType, InputType } from 'type-graphql';
import { BED_YEARS } from '../../contract/beds';
import { checks } from '../../contract/checks';
import type { Day } from '../../contract/days';
import { msg } from '../../contract/message';
import { Optional, Required } from '../../platform/input';
import { id, text, whole } from '../../platform/shapes';
import { careDay } from '../schedules/schedule.inputs';

@ArgsType()
export class BedArgs {
  @Optional(msg('On'), careDay, 'The day, unless it is today.')
  on?: Day | null;
}

@ArgsType()
export class RotationArgs extends BedArgs {
  @Required(msg('Variety id'), id, 'What would go in.')
  varietyId!: string;
}

@InputType({ description: 'A crop of an earlier year.' })
export class CreatePastCropInput {
  @Required(msg('Location id'), id, 'The bed.')
  locationId!: string;

  @Required(msg('Year'), whole(BED_YEARS.first, BED_YEARS.last), 'This year at the latest.')
  year!: number;

  @Required(msg('Name'), text(checks.displayName), 'Up to 255 characters.')
  name!: string;

  @Optional(msg('Variety id'), id, 'Its variety, from which its family is known.')
  plantVarietyId?: string | null;
}
