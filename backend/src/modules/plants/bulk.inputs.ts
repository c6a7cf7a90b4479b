import { InputType } from 'type-graphql';
import { msg } from '../../contract/message';
import type { PlantStatus } from '../../contract/vocabulary';
import { Kept, Optional } from '../../platform/input';
import { id, oneOf } from '../../platform/shapes';
import { PlantStatusEnum } from './plant.entity';
import { plantTags } from './plant.inputs';

@InputType({ description: 'Changes to several plants. An absent field is kept.' })
export class UpdatePlantsInput {
  @Kept(msg('Status'), oneOf(PlantStatusEnum), 'Their new status.')
  status?: PlantStatus;

  @Optional(msg('Location id'), id, 'Where they now stand. Null takes them out of any location.')
  locationId?: string | null;

  @Optional(msg('Add tags'), plantTags, 'Tags to add to those that each has.')
  addTags?: string[] | null;

  @Optional(msg('Remove tags'), plantTags, 'Tags to take off.')
  removeTags?: string[] | null;
}
