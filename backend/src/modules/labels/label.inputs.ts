import { InputType } from 'type-graphql';
import { checks } from '../../contract/checks';
import { CUSTOM_STOCK, type Sheet, STOCKS, TAPE_LENGTH } from '../../contract/label-stock';
import { LABEL_FIELDS, LABEL_LIMITS, type LabelField } from '../../contract/labels';
import { msg } from '../../contract/message';
import { enumOf } from '../../platform/graphql';
import { nested, Optional, Required } from '../../platform/input';
import { choice, decimal, flag, id, listOf, oneOf, setOf, type Shape, text, whole } from '../../platform/shapes';

const LabelFieldEnum = enumOf('LabelField', 'What can stand beside the code on a label.', LABEL_FIELDS);

const length = decimal(10, 1200);
const distance = decimal(0, 1200);
const offset = decimal(-LABEL_LIMITS.offset, LABEL_LIMITS.offset);

/** The limit is on the labels of all the lists together, and has its own message. */
const ids: Shape = { ...listOf(id, Infinity), jsonSchema: listOf(id, LABEL_LIMITS.labels).jsonSchema };

@InputType({ description: 'A sheet of labels that is not among the known stock. Lengths are millimetres.' })
class CustomSheetInput implements Sheet {
  @Required(msg('Page width'), length, 'The width of the page.')
  pageWidth!: number;

  @Required(msg('Page height'), length, 'The height of the page.')
  pageHeight!: number;

  @Required(msg('Label width'), length, 'The width of one label.')
  labelWidth!: number;

  @Required(msg('Label height'), length, 'The height of one label.')
  labelHeight!: number;

  @Required(msg('Columns'), whole(1, 100), 'Labels across.')
  columns!: number;

  @Required(msg('Rows'), whole(1, 100), 'Labels down.')
  rows!: number;

  @Required(msg('Left'), distance, 'From the left edge of the page to the first label.')
  left!: number;

  @Required(msg('Top'), distance, 'From the top of the page to the first label.')
  top!: number;

  @Required(msg('Pitch x'), distance, 'From the left edge of one label to that of the next.')
  pitchX!: number;

  @Required(msg('Pitch y'), distance, 'From the top of one label to that of the next.')
  pitchY!: number;

  @Optional(msg('Cut marks'), flag, 'Adds marks in the margins to cut along.')
  cutMarks?: boolean | null;
}

@InputType({ description: 'What labels are printed on.' })
export class LabelStockInput {
  @Optional(
    msg('Stock'),
    choice([...Object.keys(STOCKS), CUSTOM_STOCK]),
    'Such as `avery-5160`, or `custom`. Only a CSV file needs none.',
  )
  stock?: string | null;

  @Optional(msg('Custom'), nested(CustomSheetInput), 'The measures, when `stock` is `custom`.')
  custom?: CustomSheetInput | null;

  @Optional(
    msg('Tape length'),
    decimal(TAPE_LENGTH.min, TAPE_LENGTH.max),
    `The length of a label on tape: ${TAPE_LENGTH.default} mm unless given.`,
  )
  tapeLength?: number | null;

  @Optional(msg('Offset x'), offset, 'Millimetres to move the print to the right, to make up for the printer.')
  offsetX?: number | null;

  @Optional(msg('Offset y'), offset, 'Millimetres to move the print down, to make up for the printer.')
  offsetY?: number | null;
}

@InputType({
  description:
    'Labels to print: the plants, then the sources, the gifts and the blanks. At most 5,000, counting copies.',
})
export class LabelRunInput extends LabelStockInput {
  @Optional(msg('Plant ids'), ids, 'Plants, in the order to print them.')
  plantIds?: string[] | null;

  @Optional(
    msg('Source ids'),
    ids,
    'Sources, in the order to print them. Printing gives a source a public page if it has none.',
  )
  sourceIds?: string[] | null;

  @Optional(msg('Gift ids'), ids, 'Gifts that nobody has claimed, in the order to print them.')
  giftIds?: string[] | null;

  @Optional(msg('Blanks'), whole(0), 'How many new codes to print that belong to no plant yet.')
  blanks?: number | null;

  @Optional(msg('Skip'), whole(0), 'How many places to leave empty on the first sheet.')
  skip?: number | null;

  @Optional(msg('Copies'), whole(1, LABEL_LIMITS.copies), 'Labels for each plant and source: 1 unless given.')
  copies?: number | null;

  @Optional(
    msg('Fields'),
    setOf(oneOf(LabelFieldEnum), 20),
    'What a label shows: name, botanical name and number unless given.',
  )
  fields?: LabelField[] | null;

  @Optional(
    msg('Own fields'),
    setOf(text(checks.extraFieldName), 20),
    "The names of the collection's own fields to show too.",
  )
  ownFields?: string[] | null;
}

export class CodeImageInput {
  @Optional(msg('Format'), choice(['png', 'svg']), '`png` unless given.')
  format?: 'png' | 'svg' | null;
}
