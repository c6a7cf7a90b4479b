// What the text of a cell changes in its plant. Text that cannot be taken throws a `Flaw`.
import { type Check, checks } from '../../contract/checks';
import { fieldIdOf } from '../../contract/columns';
import type { Day } from '../../contract/days';
import { withFieldValue } from '../../contract/fields';
import { EDITABLE_COLUMNS, type LinkProperty } from '../../contract/grid';
import type { DateOrder } from '../../contract/notation';
import { MAX_COUNT } from '../../contract/limits';
import { type Message, msg } from '../../contract/message';
import { NOT_A_DATE } from '../../contract/messages';
import { firstDayOf, type PartialDate, readPartialDate } from '../../contract/partial-dates';
import { Flaw } from '../../platform/errors';
import { FIELD_NOT_FOUND } from '../fields/field-store';
import type { Field } from '../fields/field.entity';
import { TOO_MANY_VALUES } from '../plants/bulk.service';
import type { Plant } from '../plants/plant.entity';
import { plantedOn } from '../plants/planting-dates';
import { statusOf, tagsOf } from '../spreadsheets/cells';
import { STATUS_CELLS } from '../spreadsheets/fixed-words';
import type { LinkFinder } from './cell-links';
import type { CellEditInput } from './cell.inputs';

export interface Reading {
  fields: Field[];
  findLink: LinkFinder;
  today: Day;
  dateOrder: DateOrder | null | undefined;
}

type Reader = (
  text: string,
  reading: Reading,
  linkId: CellEditInput['linkId'],
) => Partial<Plant> | Promise<Partial<Plant>>;

function refuse(message: Message): never {
  throw new Flaw(message);
}

function passing(check: Check, text: string): string {
  const problem = check(text);
  return problem ? refuse(problem) : text;
}

function pastDate(text: string, { today, dateOrder }: Reading): PartialDate | null {
  if (!text) return null;
  const date = readPartialDate(text, dateOrder) ?? refuse(NOT_A_DATE);
  return firstDayOf(date) > today ? refuse(msg('This date is in the future')) : date;
}

const linkTo =
  (link: LinkProperty): Reader =>
  async (text, { findLink }, linkId) => ({ [link]: text ? await findLink(link, text, linkId) : null });

const READERS: Record<(typeof EDITABLE_COLUMNS)[number], Reader> = {
  name: (text) => ({ displayName: passing(checks.displayName, text) }),
  number: (text) => ({ number: passing(checks.plantNumber, text) || refuse(msg('A plant needs a number')) }),
  variety: linkTo('plantVarietyId'),
  source: linkTo('sourceId'),
  location: linkTo('locationId'),
  status: (text) => ({
    status: statusOf(text) ?? refuse(msg('Not one of {choices}', { choices: Object.values(STATUS_CELLS).join(', ') })),
  }),
  quantity: (text) => ({
    quantity:
      /^\d+$/.test(text) && Number(text) <= MAX_COUNT.quantity
        ? Number(text)
        : refuse(msg('Not a whole number up to 1,000,000')),
  }),
  planted(text, reading) {
    const date = pastDate(text, reading);
    return date ? plantedOn(date) : { plantedDate: null, plantedAbout: null };
  },
  acquired: (text, reading) => ({ acquiredDate: pastDate(text, reading) }),
  tags: (text) => ({ tags: tagsOf(text) ?? refuse(msg('Too many tags, or one that is too long')) }),
  notes: (text) => ({ notes: passing(checks.notes, text) || null }),
  publicNote: (text) => ({ publicNote: passing(checks.publicNote, text) || null }),
};

export async function readCell(
  plant: Plant,
  { column, text, linkId }: CellEditInput,
  reading: Reading,
): Promise<Partial<Plant>> {
  const builtIn = EDITABLE_COLUMNS.find((each) => each === column);
  if (builtIn) return READERS[builtIn](text.trim(), reading, linkId);

  const fieldId = fieldIdOf(column)?.toLowerCase() ?? refuse(msg('This column cannot be edited'));
  const field = reading.fields.find(({ id }) => id === fieldId) ?? refuse(FIELD_NOT_FOUND);
  const extraFields = withFieldValue(plant.extraFields, field.name, text.trim());
  return extraFields.length > MAX_COUNT.extraFields ? refuse(TOO_MANY_VALUES) : { extraFields };
}
