import { DATE_FIELDS } from '../../contract/imports';
import { type Message, msg } from '../../contract/message';
import type { NameReview } from '../../contract/names';
import { foldText } from '../../contract/text';
import { paced } from '../../platform/give-way';
import type { AnsweredCatalogue } from '../imports/name-answers';
import type { Incoming } from '../imports/plan';
import type { Previewed } from '../imports/preview';
import { type Problem, ProblemList } from '../imports/report';
import { describeDoubt, NameTally, verdictOf } from '../taxonomy/matching/name-tally';
import type { Layout } from './layout';
import { exportedNaming, nameRow, type Naming } from './names';
import type { Notation } from './notation';
import { contentOf, exportedId, textsOf } from './read-row';
import type { Row } from './reading/table';
import { everyEdit, extraKeysOf, newsIn, revise } from './revise';
import type { RowKeys } from './row-keys';

const TOTAL =
  /^(?:(?:grand |sub-?)?totals?|total (?:plants|count|general|geral)|sum|summe|gesamt(?:summe)?|insgesamt|totaal|totaux|totales|suma|soma)\b[\s:=\d.,]*$/;

export interface SheetPlants {
  plants: Previewed[];
  problems: Problem[];
  names: NameReview;
}

function isTotal(cells: string[]): boolean {
  const words = cells.filter((cell) => /\p{L}/u.test(cell));
  return words.length === 1 && TOTAL.test(foldText(words[0] ?? ''));
}

/** Gives one object for all that are equal, since thousands of rows name the same few places. */
function sharing<T>(): (value: T) => T {
  const known = new Map<string | undefined, T>();
  return (value) => {
    const key = JSON.stringify(value);
    if (!known.has(key)) known.set(key, value);
    return known.get(key) ?? value;
  };
}

export async function readPlants(
  layout: Layout,
  catalogue: AnsweredCatalogue,
  notation: Notation,
  rowKeys: RowKeys,
): Promise<SheetPlants> {
  const { header, body, columns, isOwn } = layout;
  const plants: SheetPlants['plants'] = [];
  const problems = new ProblemList();
  const isNews = newsIn(rowKeys.added);
  const extraKeys = extraKeysOf(layout);
  const ids = new Set<string>();
  const usedExtras = new Set<string>();
  const hasTaxonColumn = columns.some(({ field }) => field === 'genus' || field === 'botanicalName');
  const [sharedSource, sharedLocation] = [sharing<Incoming['source']>(), sharing<Incoming['location']>()];
  const tally = new NameTally();

  const report = (row: Row, column: string | null, message: Message): void => problems.add(message, row.number, column);

  // Made out here, so that it keeps nothing of the first reading alive.
  const valuesOf =
    (row: Row, naming: Naming): Incoming['values'] =>
    () =>
      contentOf(textsOf(row, layout), naming, layout, notation).values;

  const reviser =
    (
      row: Row,
      naming: Naming,
      links: Pick<Incoming, 'taxon' | 'parentKey'>,
      counts: typeof isNews,
    ): Incoming['revise'] =>
    (...stored) => {
      const read = textsOf(row, layout);
      return revise(
        { ...read, ...links, notation, extraKeys, content: contentOf(read, naming, layout, notation) },
        layout,
        counts,
        ...stored,
      );
    };

  function readRow(row: Row): void {
    const read = textsOf(row, layout);
    const { texts, cells } = read;
    const id = exportedId(cells.id);
    if (!id && isTotal(texts)) return report(row, null, msg('Skipped: this row is a total'));
    if (row.repeats(header)) return report(row, null, msg('Skipped: this row repeats the headings'));
    const naming = (id && exportedNaming(cells, catalogue)) || nameRow(cells, catalogue);
    if (!naming.displayName) return report(row, null, msg('Skipped: this row has no name'));
    tally.add(naming);
    if (naming.doubt && !naming.doubt.isAnswered) report(row, null, describeDoubt(naming.doubt));

    const { values, source, location, refusals } = contentOf(read, naming, layout, notation);
    for (const [at, { field, heading }] of columns.entries()) {
      if (field === 'extra' && texts[at]) usedExtras.add(heading);
      const reason = refusals.get(field);
      if (reason) report(row, heading, msg('{reason}. Kept as an extra field', { reason }));
    }

    const bare = row.marks?.bare;
    // A row that was copied, id and all, is another plant.
    const ownId = id && !ids.has(id) ? id : undefined;
    if (id) ids.add(id);
    const { key, isKnown } = ownId
      ? { key: ownId, isKnown: false }
      : rowKeys.keyOf(texts, bare && textsOf(bare, layout).texts);
    const links = {
      parentKey: cells.parentId === '' ? null : exportedId(cells.parentId),
      taxon: naming.taxon ?? (hasTaxonColumn && !naming.doubt ? null : undefined),
    };
    const mayHaveNews =
      isKnown && rowKeys.mayUpdate && (rowKeys.added.length > 0 || DATE_FIELDS.some((field) => cells[field]));
    const counts = ownId ? everyEdit : mayHaveNews && isNews;
    // Not spread: an object that begins with a spread takes several times the memory, and one is kept for every row.
    plants.push({
      parentKey: links.parentKey,
      taxon: links.taxon,
      row: row.number,
      verdict: verdictOf(naming),
      key,
      revise: counts ? reviser(row, naming, links, counts) : undefined,
      number: values.number,
      values: valuesOf(row, naming),
      source: sharedSource(source),
      location: sharedLocation(location),
    });
  }

  await paced(body, readRow);
  const deathHeadings = layout.deathColumns.map((at) => columns[at]?.heading);
  const extras = [...(isOwn ? [] : usedExtras)].map((column) => ({
    row: null,
    column,
    message: deathHeadings.includes(column)
      ? msg('This column is kept as an extra field, and a plant with an entry in it is marked as dead')
      : msg('This column is kept as an extra field'),
  }));
  return { plants, problems: [...extras, ...problems.all()], names: tally.review() };
}
