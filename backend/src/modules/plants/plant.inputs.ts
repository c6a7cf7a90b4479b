import { ArgsType, InputType } from 'type-graphql';
import { checks } from '../../contract/checks';
import { COLUMN_LIMITS } from '../../contract/columns';
import type { Day } from '../../contract/days';
import { keysOf } from '../../contract/keys';
import { MAX_COUNT } from '../../contract/limits';
import { msg } from '../../contract/message';
import { PLANT_SORTS, type PlantSortField } from '../../contract/plant-filter';
import { NOT_A_STOCK, PACKET_YEARS, readStock } from '../../contract/seeds';
import type { PlantStatus } from '../../contract/vocabulary';
import { enumOf } from '../../platform/graphql';
import { Kept, nested, Optional, Required } from '../../platform/input';
import { PageArgs, type SortOrder, SortOrderEnum } from '../../platform/paging';
import { day, exactText, flag, id, listOf, oneOf, setOf, text, whole } from '../../platform/shapes';
import { COLUMN_KEYS, ColumnCondition, columnKey, FieldFilter } from './column.inputs';
import { PlantStatusEnum } from './plant.entity';
import { partialDate } from './planting-dates';

export const plantIds = listOf(id, MAX_COUNT.bulkIds);
export const plantTags = setOf(text(checks.tag), MAX_COUNT.tags);
const quantity = whole(0, MAX_COUNT.quantity);
const stock = text(
  (value) => (readStock(value) === undefined ? NOT_A_STOCK : undefined),
  (value) => (readStock(value) === undefined ? value : (readStock(value) ?? '')),
);

@InputType({ description: 'Anything else that a gardener records about a plant.' })
class ExtraFieldInput {
  @Required(msg('Name'), text(checks.extraFieldName), 'Its heading.')
  name!: string;

  @Required(msg('Value'), exactText(checks.extraFieldValue), 'What it says.')
  value!: string;
}

/** The fields that may be left empty, in a new plant and a changed one alike. */
@InputType()
class PlantDetailsInput {
  @Optional(msg('Plant variety id'), id, 'Its variety.')
  plantVarietyId?: string | null;

  @Optional(msg('Source id'), id, 'Where it came from.')
  sourceId?: string | null;

  @Optional(msg('Notes'), exactText(checks.notes), 'Private notes, up to 1,000 characters.')
  notes?: string | null;

  @Optional(msg('Planted date'), day, 'The day it was planted, today at the latest.')
  plantedDate?: Day | null;

  @Optional(msg('Planted date'), partialDate, 'Instead of `plantedDate`: such as `2019`, `2025?` or `March 2021`.')
  plantedAbout?: string | null;

  @Optional(msg('Acquired date'), partialDate, 'When it was acquired: a day, a month or a year.')
  acquiredDate?: string | null;

  @Optional(msg('Packet year'), whole(PACKET_YEARS.min, PACKET_YEARS.max), 'The year its seed was packed or saved.')
  packetYear?: number | null;

  @Optional(msg('Sow by'), partialDate, "A packet's sow-by date: a day, a month or a year.")
  sowBy?: string | null;

  @Optional(msg('Seed stock'), stock, 'What a packet holds: seeds, such as `40`, a weight, such as `2.5 g`, or `some`.')
  seedStock?: string | null;

  @Optional(msg('Former names'), setOf(text(checks.displayName), MAX_COUNT.names), 'A change of variety adds to these.')
  formerNames?: string[] | null;

  @Optional(msg('Location id'), id, 'Where it stands.')
  locationId?: string | null;

  @Optional(msg('Parent id'), id, 'The plant that it was raised from.')
  parentId?: string | null;

  @Optional(msg('Tags'), plantTags, "The gardener's own tags.")
  tags?: string[] | null;

  @Optional(msg('Public note'), exactText(checks.publicNote), 'A note for visitors, up to 1,000 characters.')
  publicNote?: string | null;

  @Optional(
    msg('Extra fields'),
    listOf(nested(ExtraFieldInput), MAX_COUNT.extraFields),
    'Anything else, as headings and values.',
  )
  extraFields?: ExtraFieldInput[] | null;

  @Optional(
    msg('Number'),
    text(checks.plantNumber),
    "The garden's own accession number. Without one, it gets the next free number.",
  )
  number?: string | null;
}

@InputType({ description: 'A new plant. It needs only a name.' })
export class CreatePlantInput extends PlantDetailsInput {
  @Required(msg('Display name'), text(checks.displayName), 'Up to 255 characters.')
  displayName!: string;

  @Optional(msg('Quantity'), quantity, '1 unless given.')
  quantity?: number | null;

  @Optional(msg('Status'), oneOf(PlantStatusEnum), '`GROWING` unless given.')
  status?: PlantStatus | null;

  @Optional(msg('Is public'), flag, 'Whether its QR code opens a public page. True unless given.')
  isPublic?: boolean | null;
}

@InputType({ description: 'Changes to a plant. An absent field is kept; null clears it.' })
export class UpdatePlantInput extends PlantDetailsInput {
  @Kept(msg('Display name'), text(checks.displayName), 'Up to 255 characters.')
  displayName?: string;

  @Kept(msg('Quantity'), quantity, 'How many there are.')
  quantity?: number;

  @Kept(msg('Status'), oneOf(PlantStatusEnum), 'Where it is in its life.')
  status?: PlantStatus;

  @Kept(msg('Is public'), flag, 'Whether its QR code opens a public page.')
  isPublic?: boolean;

  @Optional(
    msg('Expected version'),
    whole(1),
    'The `version` that you saw. If the plant has changed since, the answer is `CONFLICT`.',
  )
  expectedVersion?: number | null;
}

export class PlantIdsInput {
  @Required(msg('Ids'), plantIds, 'The plants.')
  ids!: string[];
}

@InputType({ description: 'Which plants to list. Every given field must match.' })
export class PlantFilter {
  @Optional(
    msg('Search'),
    text(checks.search),
    'Words in its name, number, notes, tags, extra fields, variety or source.',
  )
  search?: string | null;

  @Optional(msg('Number'), text(checks.plantNumber), 'With exactly this number.')
  number?: string | null;

  @Optional(msg('Source id'), id, 'From this source.')
  sourceId?: string | null;

  @Optional(msg('Plant variety id'), id, 'Of this variety.')
  plantVarietyId?: string | null;

  @Optional(msg('Location id'), id, 'In this location, or in one inside it.')
  locationId?: string | null;

  @Optional(msg('Parent id'), id, 'Raised from this plant.')
  parentId?: string | null;

  @Optional(msg('Statuses'), listOf(oneOf(PlantStatusEnum), 20), 'With any of these statuses.')
  statuses?: PlantStatus[] | null;

  @Optional(msg('Tag'), text(checks.tag), 'With this tag.')
  tag?: string | null;

  @Optional(msg('Plant type'), text(checks.plantType), 'Whose variety is of this plant type.')
  plantType?: string | null;

  @Optional(msg('Toxic to pets'), flag, 'Wholly or partly toxic to pets. False gives the rest, which need not be safe.')
  toxicToPets?: boolean | null;

  @Optional(msg('Label printed'), flag, 'Whose label has been printed, or with false, has not.')
  labelPrinted?: boolean | null;

  @Optional(msg('Has problem'), flag, 'With an open problem, or with none.')
  hasProblem?: boolean | null;

  @Optional(msg('Problem id'), id, 'With this problem, while it is open.')
  problemId?: string | null;

  @Optional(msg('Ids'), plantIds, 'Among these plants.')
  ids?: string[] | null;

  @Optional(
    msg('Fields'),
    listOf(nested(FieldFilter), COLUMN_LIMITS.conditions),
    'With these values in its own fields.',
  )
  fields?: FieldFilter[] | null;

  @Optional(msg('Conditions'), listOf(nested(ColumnCondition), COLUMN_LIMITS.conditions), 'Passing these tests.')
  conditions?: ColumnCondition[] | null;
}

const PlantSortFieldEnum = enumOf('PlantSortField', 'What to sort plants by.', keysOf(PLANT_SORTS));

@InputType({ description: 'The order of plants.' })
export class PlantSort {
  @Optional(msg('Sort field'), oneOf(PlantSortFieldEnum), '`CREATED_AT` unless given.')
  by?: PlantSortField | null;

  @Optional(msg('Field'), text(checks.extraFieldName), 'Instead of `by`: the name of a field. Empty values come last.')
  field?: string | null;

  @Optional(msg('Column'), columnKey, `Instead of \`by\`, and ascending unless given: ${COLUMN_KEYS}`)
  column?: string | null;

  @Optional(msg('Sort order'), oneOf(SortOrderEnum), 'Unless given, `ASC` for names and numbers and `DESC` for dates.')
  order?: SortOrder | null;
}

@ArgsType()
export class PlantListArgs extends PageArgs {
  @Optional(msg('Filter'), nested(PlantFilter), 'Which plants to list.')
  filter?: PlantFilter | null;

  @Optional(msg('Sort'), nested(PlantSort), 'Newest first unless given.')
  sort?: PlantSort | null;
}
