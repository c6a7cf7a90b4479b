import { Float, Int, ObjectType } from 'type-graphql';
import { Shown, ShownIfSet } from '../../platform/graphql';
import { LeadsToIfSet } from '../../platform/links';
import { Plant } from '../plants/plant.entity';
import { PlantVariety } from '../taxonomy/variety.entity';

@ObjectType({ description: 'The harvests in the journals of some plants.' })
export class HarvestTotal {
  @Shown(() => Int, 'How many harvests were logged.')
  harvests!: number;

  @ShownIfSet(() => Float, 'The total of those that were weighed, in grams.')
  grams!: number | null;

  @ShownIfSet(() => Float, 'The total of those that were counted.')
  pieces!: number | null;
}

@ObjectType({ description: "One variety's harvests in one year. A plant with no variety stands for itself." })
export class Yield extends HarvestTotal {
  @Shown(() => Int, 'The calendar year.')
  year!: number;

  @LeadsToIfSet('variety', () => PlantVariety, 'The variety.')
  plantVarietyId!: string | null;

  @LeadsToIfSet('plant', () => Plant, 'The plant, if it has no variety.')
  plantId!: string | null;
}
