import { ID, Int, ObjectType } from 'type-graphql';
import type { Day } from '../../contract/days';
import { DayScalar, Shown, ShownIfSet } from '../../platform/graphql';

/** A row of `photo` with `showsGround`. */
@ObjectType({ description: 'A photo of a location, or of the garden. Upload one through REST.' })
export class LocationPhoto {
  @Shown(() => ID, 'Identifies the photo. `deletePhoto` takes it.')
  id!: string;

  @ShownIfSet(() => ID, 'The id of the location that it shows. Null for the garden.')
  locationId!: string | null;

  @Shown(() => DayScalar, "The day it was taken: the camera's date, or else the day of the upload.")
  takenOn!: Day;

  @ShownIfSet(() => String, 'A few words about it.')
  caption!: string | null;

  @Shown(() => Boolean, "The garden's public page shows it.")
  isOnShow!: boolean;

  @Shown(() => Int, 'Of the full size, in pixels.')
  width!: number;

  @Shown(() => Int, 'Of the full size, in pixels.')
  height!: number;
}
