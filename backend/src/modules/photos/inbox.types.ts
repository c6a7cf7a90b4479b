import { ID, Int, ObjectType } from 'type-graphql';
import type { Day } from '../../contract/days';
import { DayScalar, Shown } from '../../platform/graphql';

/** A row of `photo` with no plant. It has a type of its own, since `Photo.plantId` is never null. */
@ObjectType({ description: 'A photo that waits in the inbox to be given to a plant. Upload one through REST.' })
export class InboxPhoto {
  @Shown(() => ID, 'Identifies the photo, here and once it has a plant.')
  id!: string;

  @Shown(() => DayScalar, "The day it was taken: the camera's date, or else the day of the upload.")
  takenOn!: Day;

  @Shown(() => Int, 'Of the full size, in pixels.')
  width!: number;

  @Shown(() => Int, 'Of the full size, in pixels.')
  height!: number;
}
