import { InputType } from 'type-graphql';
import type { PlantStatus } from '../../contract/vocabulary';
import { Kept, Optional } from '../../platform/input';
import { id, oneOf } from '../../platform/shapes';
import { PlantStatusEnum } from './plant.entity';
import { plantTags } from './plant.inputs';

@InputType({ description: 'Changes to several plants. An absent field is kept.' })
export class UpdatePlantsInput {
  @Kept(oneOf(PlantStatusEnum), 'Their new status.')
  status?: PlantStatus;

  @Optional(id, 'Where they now stand. Null takes them out of any location.')
  locationId?: string | null;

  @Optional(plantTags, 'Tags to add to those that each has.')
  addTags?: string[] | null;

  @Optional(plantTags, 'Tags to take off.')
  removeTags?: string[] | null;
}
