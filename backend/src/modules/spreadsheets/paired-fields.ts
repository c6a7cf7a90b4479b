// Where extra fields have more names than a spreadsheet may have columns, the rest go in pairs of columns: name, value.
import { checks } from '../../contract/checks';
import type { ExtraField } from '../plants/plant.entity';

export const pairHeadings = (nth: number): [name: string, value: string] => [
  `Sprigbook field ${nth + 1}`,
  `Sprigbook value ${nth + 1}`,
];

/** Takes a row's filled cells, each named by its heading, and makes one field of each pair. */
export function joinPairs(cells: ExtraField[]): ExtraField[] {
  const fields: ExtraField[] = [];
  for (const cell of cells) {
    const last = fields.at(-1);
    const number = /^Sprigbook value (\d+)$/.exec(cell.name)?.[1];
    if (number && last?.name === pairHeadings(Number(number) - 1)[0] && !checks.extraFieldName(last.value)) {
      fields.splice(-1, 1, { name: last.value, value: cell.value });
    } else fields.push(cell);
  }
  return fields;
}

export const isPairHeading = (heading: string): boolean => /^Sprigbook (?:field|value) \d+$/.test(heading);
