import { parse } from 'csv-parse/sync';
import { formatName } from '../../contract/botanical-name';
import { foldText } from '../../contract/text';
import { GROWTH_PATTERNS, VARIETY_TAGS } from '../../contract/vocabulary';
import { SetupError } from '../../platform/errors';
import { parseBotanicalName } from './parse-name';
import type { SpeciesName } from './taxon-store';
import type { Light, PlantVariety, Toxicity } from './variety.entity';

type Bookkeeping = 'id' | 'species' | 'speciesId' | 'origin' | 'createdById' | 'editedAt' | 'nameKey';

export interface StarterRow {
  key: string;
  taxon: SpeciesName;
  details: Omit<PlantVariety, Bookkeeping>;
}

type Cells = Partial<Record<string, string>>;

const LIGHTS: Record<string, Light> = {
  'full-sun': 'FULL_SUN',
  'part-shade': 'PART_SHADE',
  shade: 'SHADE',
  'bright-indirect': 'BRIGHT_INDIRECT',
  'low-light': 'LOW_LIGHT',
};
const TOXICITIES: Record<string, Toxicity> = { toxic: 'TOXIC', parts: 'TOXIC_PARTS', 'non-toxic': 'NON_TOXIC' };
const byOwnName = <V extends string>(values: readonly V[]): Record<string, V> =>
  Object.fromEntries(values.map((value) => [value, value]));

/** Reads the starter catalogue, whose columns `docs/developers/catalogue-data.md` describes. */
export function readStarterFile(content: string): StarterRow[] {
  const options = { delimiter: '\t', quote: false, comment: '#', comment_no_infix: true, skip_empty_lines: true };
  const starters = parse<Cells>(content, { ...options, columns: true }).map(readRow);
  const byKey = new Map(starters.map((row) => [row.key, row]));
  for (const row of starters) inheritNames(row, byKey);
  return starters;
}

function readRow(cells: Cells): StarterRow {
  const fail = (problem: string): never => {
    throw new SetupError(`The starter catalogue's row "${cells.name}" has ${problem}.`);
  };
  const list = (column: string): string[] => cells[column]?.split('|').filter(Boolean) ?? [];
  const coded = <V>(codes: Record<string, V>, cell: string | undefined): V | null =>
    cell ? (codes[cell] ?? fail(`the unknown value "${cell}"`)) : null;

  const name = parseBotanicalName(cells.name ?? '', { trusted: true }) ?? fail('no botanical name');
  if (name.remainder) fail(`"${name.remainder}" after its name`);
  return {
    key: foldText(formatName(name)),
    taxon: { genus: name.genus, species: name.species, family: cells.family },
    details: {
      subspecies: name.subspecies,
      cultivarName: name.cultivar,
      primaryCommonName: cells.common_name || fail('no common name'),
      alternativeNames: list('other_names'),
      synonyms: list('synonyms'),
      plantType: cells.type || null,
      category: cells.category || null,
      growthPattern: coded(byOwnName(GROWTH_PATTERNS), cells.pattern),
      tags: list('tags').flatMap((tag) => coded(byOwnName(VARIETY_TAGS), tag) ?? []),
      popularity: Number(cells.popularity) || 1,
      light: coded(LIGHTS, cells.light),
      waterEveryDays: Number(cells.water_days) || null,
      toxicToPets: coded(TOXICITIES, cells.toxic_to_pets),
      toxicToPeople: coded(TOXICITIES, cells.toxic_to_people),
    },
  };
}

/** `Courgette 'Defender'` is also `Zucchini 'Defender'`; a pumpkin of the same species is not. */
function inheritNames({ taxon, details }: StarterRow, byKey: ReadonlyMap<string, StarterRow>): void {
  if (!details.cultivarName) return;
  const parent = byKey.get(foldText(formatName({ ...taxon, subspecies: details.subspecies })))?.details;
  if (!parent) return;
  const withCultivar = (name: string): string => `${name} '${details.cultivarName}'`;
  details.synonyms.push(...parent.synonyms.map(withCultivar));
  if (details.primaryCommonName === withCultivar(parent.primaryCommonName)) {
    details.alternativeNames.push(...parent.alternativeNames.map(withCultivar));
  }
}
