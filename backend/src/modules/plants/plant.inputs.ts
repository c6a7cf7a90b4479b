import { ArgsType, InputType } from 'type-graphql';
import { checks } from '../../contract/checks';
import type { Day } from '../../contract/days';
import { keysOf } from '../../contract/keys';
import { MAX_COUNT } from '../../contract/limits';
import { PLANT_SORTS, type PlantSortField } from '../../contract/plant-filter';
import type { PlantStatus } from '../../contract/vocabulary';
import { enumOf } from '../../platform/graphql';
import { Kept, nested, Optional, Required } from '../../platform/input';
import { PageArgs, type SortOrder, SortOrderEnum } from '../../platform/paging';
import { day, exactText, flag, id, listOf, labelled, oneOf, setOf, text, whole } from '../../platform/shapes';
import { PlantStatusEnum } from './plant.entity';

export const plantIds = listOf(id, MAX_COUNT.bulkIds);
export const plantTags = setOf(text(checks.tag), MAX_COUNT.tags);
const quantity = whole(0, MAX_COUNT.quantity);

@InputType({ description: 'Anything else that a gardener records about a plant.' })
class ExtraFieldInput {
  @Required(text(checks.extraFieldName), 'Its heading.')
  name!: string;

  @Required(exactText(checks.extraFieldValue), 'What it says.')
  value!: string;
}

/** The fields that may be left empty, in a new plant and a changed one alike. */
@InputType()
class PlantDetailsInput {
  @Optional(id, 'Its variety.')
  plantVarietyId?: string | null;

  @Optional(id, 'Where it came from.')
  sourceId?: string | null;

  @Optional(exactText(checks.notes), 'Private notes, up to 1,000 characters.')
  notes?: string | null;

  @Optional(day, 'The day it was planted, today at the latest.')
  plantedDate?: Day | null;

  @Optional(id, 'Where it stands.')
  locationId?: string | null;

  @Optional(id, 'The plant that it was raised from.')
  parentId?: string | null;

  @Optional(plantTags, "The gardener's own tags.")
  tags?: string[] | null;

  @Optional(exactText(checks.publicNote), 'A note for visitors, up to 1,000 characters.')
  publicNote?: string | null;

  @Optional(listOf(nested(ExtraFieldInput), MAX_COUNT.extraFields), 'Anything else, as headings and values.')
  extraFields?: ExtraFieldInput[] | null;

  @Optional(text(checks.plantNumber), "The garden's own accession number. Without one, it gets the next free number.")
  number?: string | null;
}

@InputType({ description: 'A new plant. It needs only a name.' })
export class CreatePlantInput extends PlantDetailsInput {
  @Required(text(checks.displayName), 'Up to 255 characters.')
  displayName!: string;

  @Optional(quantity, '1 unless given.')
  quantity?: number | null;

  @Optional(oneOf(PlantStatusEnum), '`GROWING` unless given.')
  status?: PlantStatus | null;

  @Optional(flag, 'Whether its QR code opens a public page. True unless given.')
  isPublic?: boolean | null;
}

@InputType({ description: 'Changes to a plant. An absent field is kept; null clears it.' })
export class UpdatePlantInput extends PlantDetailsInput {
  @Kept(text(checks.displayName), 'Up to 255 characters.')
  displayName?: string;

  @Kept(quantity, 'How many there are.')
  quantity?: number;

  @Kept(oneOf(PlantStatusEnum), 'Where it is in its life.')
  status?: PlantStatus;

  @Kept(flag, 'Whether its QR code opens a public page.')
  isPublic?: boolean;

  @Optional(whole(1), 'The `version` that you saw. If the plant has changed since, the answer is `CONFLICT`.')
  expectedVersion?: number | null;
}

export class PlantIdsInput {
  @Required(plantIds, 'The plants.')
  ids!: string[];
}

@InputType({ description: 'Which plants to list. Every given field must match.' })
export class PlantFilter {
  @Optional(text(checks.search), 'Words in its name, number, notes, tags, extra fields, variety or source.')
  search?: string | null;

  @Optional(text(checks.plantNumber), 'With exactly this number.')
  number?: string | null;

  @Optional(id, 'From this source.')
  sourceId?: string | null;

  @Optional(id, 'Of this variety.')
  plantVarietyId?: string | null;

  @Optional(id, 'In this location, or in one inside it.')
  locationId?: string | null;

  @Optional(id, 'Raised from this plant.')
  parentId?: string | null;

  @Optional(listOf(oneOf(PlantStatusEnum), 20), 'With any of these statuses.')
  statuses?: PlantStatus[] | null;

  @Optional(text(checks.tag), 'With this tag.')
  tag?: string | null;

  @Optional(text(checks.plantType), 'Whose variety is of this plant type.')
  plantType?: string | null;

  @Optional(flag, 'Whose label has been printed, or with false, has not.')
  labelPrinted?: boolean | null;

  @Optional(plantIds, 'Among these plants.')
  ids?: string[] | null;
}

const PlantSortFieldEnum = enumOf('PlantSortField', 'What to sort plants by.', keysOf(PLANT_SORTS));

@InputType({ description: 'The order of plants.' })
export class PlantSort {
  @Optional(labelled('Sort field', oneOf(PlantSortFieldEnum)), '`CREATED_AT` unless given.')
  by?: PlantSortField | null;

  @Optional(
    labelled('Sort order', oneOf(SortOrderEnum)),
    'Unless given, `ASC` for names and numbers and `DESC` for dates.',
  )
  order?: SortOrder | null;
}

@ArgsType()
export class PlantListArgs extends PageArgs {
  @Optional(nested(PlantFilter), 'Which plants to list.')
  filter?: PlantFilter | null;

  @Optional(nested(PlantSort), 'Newest first unless given.')
  sort?: PlantSort | null;
}
