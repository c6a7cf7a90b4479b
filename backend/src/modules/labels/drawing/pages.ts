import { boxOfPlace, placesOn, type Sheet } from '../../../contract/label-stock';
import { giveWay } from '../../../platform/give-way';
import { cutMarks } from './guides';
import { type LabelFace, type LaidOutLabel, layOutLabel } from './label-layout';
import type { Mark } from './marks';

/** Marks that are measured from one point on the page. */
export interface Group {
  x: number;
  y: number;
  marks: Mark[];
  shortened?: boolean;
}

export type Page = Iterable<Group> | AsyncIterable<Group>;

export const pageCount = (sheet: Sheet, labels: number, skip: number): number =>
  Math.max(1, Math.ceil((skip + labels) / placesOn(sheet)));

/** The labels that fall on a page, counted from 0, and the place of the first. */
export function onPage<T>(
  sheet: Sheet,
  labels: readonly T[],
  skip: number,
  page: number,
): { labels: T[]; firstPlace: number } {
  const start = page * placesOn(sheet) - skip;
  return { labels: labels.slice(Math.max(0, start), start + placesOn(sheet)), firstPlace: Math.max(0, -start) };
}

export async function* layOutPage(
  sheet: Sheet,
  faces: readonly LabelFace[],
  firstPlace: number,
): AsyncGenerator<Group> {
  yield { x: 0, y: 0, marks: cutMarks(sheet) };
  const copies = new Map<LabelFace, LaidOutLabel>();
  for (const [index, face] of faces.entries()) {
    await giveWay();
    const label = copies.get(face) ?? layOutLabel(sheet, face);
    copies.set(face, label);
    const { x, y } = boxOfPlace(sheet, firstPlace + index);
    yield { x, y, ...label };
  }
}

export function* layOutPages(sheet: Sheet, faces: readonly LabelFace[], skip: number): Generator<Page> {
  for (let page = 0; page < pageCount(sheet, faces.length, skip); page++) {
    const { labels, firstPlace } = onPage(sheet, faces, skip, page);
    yield layOutPage(sheet, labels, firstPlace);
  }
}
