import { Float, ID, Int, ObjectType } from 'type-graphql';
import type { Day } from '../../contract/days';
import { DayScalar, Shown, ShownIfSet } from '../../platform/graphql';

@ObjectType({ description: 'Says that a family comes back to a bed within three years.' })
export class RotationWarning {
  @Shown(() => String, 'Such as `Solanaceae`.')
  family!: string;

  @Shown(() => Int, 'The last of those years in which it grew there.')
  year!: number;

  @Shown(() => String, 'A crop of the family that grew there then.')
  name!: string;
}

@ObjectType({ description: 'Something that grew in a bed.' })
export class BedCrop {
  @Shown(() => String, "The plant's name, or the one that was typed in.")
  name!: string;

  @ShownIfSet(() => String, 'Its botanical family, if it has a variety.')
  family!: string | null;

  @ShownIfSet(() => ID, 'The plant, unless it was typed in or is only planned.')
  plantId?: string;

  @ShownIfSet(() => ID, 'Set if it is only planned so far.')
  plannedSowingId?: string;

  @ShownIfSet(() => ID, 'Set if it was typed in. `deletePastCrop` takes it.')
  pastCropId?: string;

  @ShownIfSet(() => RotationWarning, 'Set if its family came back too soon when it went in.')
  warning!: RotationWarning | null;
}

@ObjectType({ description: 'A plant that stands in a bed on some day.' })
export class BedPlanting extends BedCrop {
  @Shown(() => Int, 'How many there are.')
  quantity!: number;

  @Shown(() => DayScalar, 'The day it went in.')
  from!: Day;

  @ShownIfSet(() => DayScalar, 'The day it left or was over, or will be by the plan. Null if no end is known.')
  until!: Day | null;

  @ShownIfSet(() => Float, "The share of the bed that it takes. Null without the bed's size or the crop's spacing.")
  share!: number | null;
}

@ObjectType({ description: 'What grew in a bed in one year.' })
export class BedYear {
  @Shown(() => Int, 'The calendar year.')
  year!: number;

  @Shown(() => [BedCrop], 'One of each name.')
  crops!: BedCrop[];
}

@ObjectType({ description: 'What grows in a location and those inside it, and what has.' })
export class Bed {
  @Shown(() => DayScalar, 'The day that `contents` and `fullness` are for.')
  on!: Day;

  @Shown(() => [BedPlanting], 'What stands in it on that day, by name.')
  contents!: BedPlanting[];

  @ShownIfSet(() => Float, 'The sum of their shares, which is over 1 if it is crowded. Null if it has no size.')
  fullness!: number | null;

  @Shown(() => [BedYear], 'The years in which something grew in it, the latest first.')
  years!: BedYear[];
}
