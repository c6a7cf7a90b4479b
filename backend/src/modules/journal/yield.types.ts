import { Float, Int, ObjectType } from 'type-graphql';
import { Shown, ShownIfSet } from '../../platform/graphql';

@ObjectType({ description: "One variety's harvests in one year. A plant with no variety stands for itself." })
export class Yield {
  @Shown(() => Int, 'The calendar year.')
  year!: number;

  plantVarietyId!: string | null;
  plantId!: string | null;

  @Shown(() => Int, 'How many harvests were logged.')
  harvests!: number;

  @ShownIfSet(() => Float, 'The total of those that were weighed, in grams.')
  grams!: number | null;

  @ShownIfSet(() => Float, 'The total of those that were counted.')
  pieces!: number | null;
}
