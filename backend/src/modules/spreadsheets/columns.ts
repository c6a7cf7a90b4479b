import { UNKNOWN_SPECIES } from '../../contract/botanical-name';
import { DATE_FIELDS, IMPORT_FIELDS, type ImportField } from '../../contract/imports';
import { paced } from '../../platform/give-way';
import { LATIN_GENUS } from '../taxonomy/name-clues';
import { parseBotanicalName } from '../taxonomy/parse-name';
import { HEADINGS } from './fixed-words';
import { fieldOfMisspeltHeading, type HeadingMatch } from './headings';
import { recognisePacketColumns, type SeenColumn } from './seed-lists';

export type IsGenus = (name: string) => boolean;

const BY_CELLS = 1000;
const NOT_THE_PLANT = /syn|parent|former|old|companion|host|stock|famil|author|image|photo|file/i;
const NAME_LIKE = /name|naam|\bnom|plant|pflanz|item|product|seed|flower|fruit|variet|sorte|cultivar/i;
const KIND_LIKE = /^(?:plant |seed |crop )?(?:type?|kind|tipo)$/i;
const PLANT_CLASS = /^(?:veg|fruit|herb|flower|tree|shrub|bulb|annual|biennial|perennial|house ?plant|succulent|seed)/i;

const share = (cells: string[], holds: (cell: string) => boolean): number =>
  cells.filter(holds).length / (cells.length || 1);
const isNumeric = (cell: string): boolean => /^[\d\s.,/-]+$/.test(cell);

export function looksBotanical(cell: string, isKnownGenus: IsGenus): boolean {
  const name = cell.length < 150 ? parseBotanicalName(cell, { isKnownGenus }) : undefined;
  return name !== undefined && (name.species !== UNKNOWN_SPECIES || name.cultivar !== null || /\bspp?\b/.test(cell));
}

/** What the heading says, unless the cells say otherwise. */
function claimOf({ heading, cells }: SeenColumn, isGenus: IsGenus): HeadingMatch | undefined {
  const claim = fieldOfMisspeltHeading(heading);
  const botanical = share(cells, (cell) => looksBotanical(cell, isGenus));
  if (!claim) {
    if (NOT_THE_PLANT.test(heading)) return undefined;
    const knownGenera = share(cells, (cell) => isGenus(cell.split(' ')[0] ?? ''));
    if (botanical >= 0.6 && knownGenera >= 0.2) return { field: 'botanicalName', rank: BY_CELLS };
    const latinWords = share(
      cells,
      (cell) => isGenus(cell) || (/^\p{Lu}\p{L}+$/u.test(cell) && LATIN_GENUS.test(cell.toLowerCase())),
    );
    if (latinWords >= 0.7 && knownGenera >= 0.15) return { field: 'genus', rank: BY_CELLS };
    // `#` heads both counts and running numbers.
    if (heading === '#')
      return { field: new Set(cells).size < cells.length * 0.7 ? 'quantity' : 'number', rank: BY_CELLS };
    return undefined;
  }

  const { field, rank } = claim;
  if (cells.length === 0) return { field, rank: rank + 2 * BY_CELLS };
  const numeric = share(cells, isNumeric) > 0.8;
  if (['species', 'genus', 'cultivar'].includes(field) && botanical >= 0.5)
    return { field: 'botanicalName', rank: rank + BY_CELLS / 2 };
  if (field === 'displayName' && numeric)
    return { field: /^nombre$|plants/i.test(heading) ? 'quantity' : 'number', rank: BY_CELLS };
  if (field === 'commonName' && (numeric || share(cells, (cell) => /^(?:x|y|n|yes|no|true|false)$/i.test(cell)) > 0.8))
    return undefined;
  if (field === 'number' && numeric && cells.length > 4 && new Set(cells).size < cells.length / 2)
    return { field: 'quantity', rank: BY_CELLS };
  // `Sort` is Swedish for cultivar, and English for a running order.
  if (field === 'cultivar' && numeric && /^sort$/i.test(heading)) return undefined;
  if (DATE_FIELDS.includes(field) && share(cells, (cell) => /\d/.test(cell)) < 0.2) return undefined;
  if (
    field === 'location' &&
    share(cells, (cell) =>
      /\b(?:sun|shade)\b|sonn(?:e|ig)|schatt|\bzon\b|schaduw|\bsole?\b|ombra|skugga|s[łl]o[nń][ce]|cie[nń]/i.test(cell),
    ) > 0.6
  )
    return undefined;
  return claim;
}

/** One field a column, and one column a field. The rest are extra fields. */
export async function recogniseColumns(
  columns: SeenColumn[],
  isGenus: IsGenus,
  isOwn: boolean,
): Promise<ImportField[]> {
  if (isOwn) {
    const headings = columns.map((column) => column.heading);
    return headings.map((_, at) => IMPORT_FIELDS.find((field) => headings.indexOf(HEADINGS[field]) === at) ?? 'extra');
  }

  const fields: ImportField[] = columns.map(() => 'extra');
  const has = (...wanted: ImportField[]): boolean => wanted.some((field) => fields.includes(field));
  const claims: Array<HeadingMatch & { at: number }> = [];
  await paced(columns.entries(), ([at, column]) => {
    const claim = claimOf(column, isGenus);
    if (claim) claims.push({ ...claim, at });
  });
  for (const { field, at } of claims.toSorted((a, b) => a.rank - b.rank)) {
    if (!has(field)) fields[at] = field;
    // Beside a cultivar column, `variety` is the botanical rank.
    else if (field === 'cultivar' && !has('subspecies') && /^var/i.test(columns[at]?.heading ?? ''))
      fields[at] = 'subspecies';
  }

  // With no genus to follow, `Species` holds what the gardener calls the plant.
  if (has('species') && !has('genus', 'botanicalName', 'commonName')) fields[fields.indexOf('species')] = 'commonName';
  // Beside a variety and nothing else, `Type` is the crop, unless it sorts plants into classes.
  if (has('cultivar') && !has('displayName', 'commonName', 'botanicalName', 'genus')) {
    const crop = columns.findIndex(
      ({ heading, cells }, at) =>
        fields[at] === 'extra' && KIND_LIKE.test(heading) && share(cells, (cell) => PLANT_CLASS.test(cell)) < 0.5,
    );
    if (crop >= 0) fields[crop] = 'commonName';
  }
  if (!has('displayName', 'commonName', 'botanicalName', 'genus')) {
    const likely = columns.findIndex(
      ({ heading, cells }, at) =>
        ['extra', 'cultivar'].includes(fields[at] ?? '') &&
        NAME_LIKE.test(heading) &&
        !NOT_THE_PLANT.test(heading) &&
        share(cells, (cell) => /^\P{N}{3}/u.test(cell) && cell.length < 80) > 0.8 &&
        new Set(cells).size > cells.length / 2,
    );
    if (likely >= 0) fields[likely] = 'displayName';
  }
  recognisePacketColumns(columns, fields);
  return fields;
}
