import { InputType } from 'type-graphql';
import { checks } from '../../contract/checks';
import { MAX_COUNT } from '../../contract/limits';
import { msg } from '../../contract/message';
import type { PlantStatus } from '../../contract/vocabulary';
import { Kept, nested, Optional, Required } from '../../platform/input';
import { exactText, flag, id, listOf, oneOf, text, whole } from '../../platform/shapes';
import { PlantStatusEnum } from './plant.entity';
import { plantTags } from './plant.inputs';
import { partialDate } from './planting-dates';

@InputType({ description: 'The value of one field.' })
class FieldValueInput {
  @Required(msg('Name'), text(checks.extraFieldName), 'The name of the field.')
  name!: string;

  @Optional(msg('Value'), exactText(checks.extraFieldValue), 'Null takes it away.')
  value?: string | null;
}

@InputType({ description: 'Changes to several plants. An absent field is kept.' })
export class UpdatePlantsInput {
  @Kept(msg('Status'), oneOf(PlantStatusEnum), 'Their new status.')
  status?: PlantStatus;

  @Optional(msg('Location id'), id, 'Where they now stand. Null takes them out of any location.')
  locationId?: string | null;

  @Optional(msg('Plant variety id'), id, 'Their variety.')
  plantVarietyId?: string | null;

  @Optional(msg('Source id'), id, 'Where they came from.')
  sourceId?: string | null;

  @Optional(msg('Planted date'), partialDate, 'A day, a month or a year. Null clears `plantedDate` too.')
  plantedAbout?: string | null;

  @Optional(msg('Acquired date'), partialDate, 'A day, a month or a year.')
  acquiredDate?: string | null;

  @Kept(msg('Quantity'), whole(0, MAX_COUNT.quantity), 'How many there are of each.')
  quantity?: number;

  @Optional(msg('Notes'), exactText(checks.notes), 'Replaces their private notes.')
  notes?: string | null;

  @Optional(msg('Public note'), exactText(checks.publicNote), 'Replaces their notes for visitors.')
  publicNote?: string | null;

  @Kept(msg('Is public'), flag, 'Whether their QR codes open a public page.')
  isPublic?: boolean;

  @Optional(msg('Field values'), listOf(nested(FieldValueInput), MAX_COUNT.extraFields), 'Their other values are kept.')
  fieldValues?: FieldValueInput[] | null;

  @Optional(msg('Add tags'), plantTags, 'Tags to add to those that each has.')
  addTags?: string[] | null;

  @Optional(msg('Remove tags'), plantTags, 'Tags to take off.')
  removeTags?: string[] | null;
}
