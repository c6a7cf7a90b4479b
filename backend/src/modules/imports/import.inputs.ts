import { checks, firstOf } from '../../contract/checks';
import { type Encoding, ENCODINGS } from '../../contract/encodings';
import { FIELD_KINDS } from '../../contract/fields';
import { AGAIN_CHOICES, type AgainChoice, IMPORT_LIMITS } from '../../contract/imports';
import { msg } from '../../contract/message';
import { DATE_ORDERS, type DateOrder, DECIMAL_MARKS, type DecimalMark } from '../../contract/notation';
import { Optional } from '../../platform/input';
import { choice, exactText, flag, listOf, text } from '../../platform/shapes';

export class ImportOptions {
  @Optional(msg('Dry run'), flag, 'Report what would happen, and change nothing.')
  dryRun?: boolean | null;

  @Optional(msg('File name'), text(checks.displayName), 'What the list of imports calls it.')
  fileName?: string | null;

  @Optional(
    msg('Again'),
    choice(AGAIN_CHOICES),
    'For a sheet that was imported before: update its plants, or add its rows as new ones.',
  )
  again?: AgainChoice | null;

  @Optional(msg('Date order'), choice(DATE_ORDERS), 'How to read a date such as 03/04/2024.')
  dateOrder?: DateOrder | null;

  @Optional(msg('Decimal mark'), choice(DECIMAL_MARKS), 'How to read a quantity such as 1.500.')
  decimalMark?: DecimalMark | null;

  @Optional(msg('Encoding'), choice(ENCODINGS), 'What a text file was saved in.')
  encoding?: Encoding | null;

  @Optional(
    msg('Columns'),
    listOf(text(firstOf()), IMPORT_LIMITS.columns),
    'The field of each column in order. An empty one is recognised.',
  )
  columns?: string[] | null;

  @Optional(
    msg('Kinds'),
    listOf(choice([...FIELD_KINDS, '']), IMPORT_LIMITS.columns),
    'The kind of the new field of each extra column, in order. An empty one is proposed.',
  )
  kinds?: string[] | null;

  @Optional(msg('Has header'), flag, 'Whether the file has a row of headings.')
  hasHeader?: boolean | null;

  @Optional(msg('Sheet'), exactText(checks.search), 'The sheet of a workbook.')
  sheet?: string | null;

  @Optional(msg('Sheets'), listOf(text(checks.search), 1000), 'Several sheets, or `*` for all that name plants.')
  sheets?: string[] | null;
}
