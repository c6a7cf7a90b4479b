import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { type BotanicalName, formatName } from '../../contract/botanical-name';
import { foldText } from '../../contract/text';
import { GROWTH_PATTERNS, VARIETY_TAGS } from '../../contract/vocabulary';
import { PACKAGE_ROOT } from '../../platform/package-info';
import { parseBotanicalName } from './parse-name';
import { type Line, listOf, readLines, type Values } from './starter-lines';
import type { SpeciesName } from './taxon-store';
import type { Light, PlantVariety, Toxicity } from './variety.entity';

export interface StarterRow {
  key: string;
  taxon: SpeciesName;
  details: Pick<
    PlantVariety,
    | 'subspecies'
    | 'cultivarName'
    | 'primaryCommonName'
    | 'alternativeNames'
    | 'synonyms'
    | 'plantType'
    | 'category'
    | 'growthPattern'
    | 'tags'
    | 'popularity'
    | 'light'
    | 'waterEveryDays'
    | 'toxicToPets'
    | 'toxicToPeople'
  >;
}

/** Each file's text, by its name. */
export type StarterFiles = Record<string, string>;

const STARTER_FOLDER = path.join(PACKAGE_ROOT, 'backend/data/catalogue');
const FAMILIES_FILE = 'families.txt';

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
const PATTERNS = byOwnName(GROWTH_PATTERNS);
const TAGS = byOwnName(VARIETY_TAGS);

interface Kin {
  family: string;
  values: Values;
}

/** A line that names a plant, with every value that it states or inherits. */
interface Crop extends Kin {
  name: BotanicalName;
}

export async function bundledFiles(): Promise<StarterFiles> {
  const files: StarterFiles = {};
  for (const name of (await readdir(STARTER_FOLDER)).filter((each) => each.endsWith('.txt')).sort()) {
    files[name] = await readFile(path.join(STARTER_FOLDER, name), 'utf8');
  }
  return files;
}

/** Reads the starter catalogue, whose format `docs/developers/catalogue-data.md` describes. */
export function readStarterFiles({ [FAMILIES_FILE]: families = '', ...kinds }: StarterFiles): StarterRow[] {
  const genera = readGenera(readLines(FAMILIES_FILE, families));
  return Object.entries(kinds).flatMap(([file, content]) => readPlants(readLines(file, content), genera));
}

/** What passes from one line to another. "Non-toxic" does not: it holds only where it is written. */
function inherited({ type, pattern, category, traits, light, water, pets, people }: Values): Values {
  const passed = Object.entries({ type, pattern, category, traits, light, water, pets, people });
  return Object.fromEntries(passed.filter(([, value]) => value !== undefined && value !== 'non-toxic'));
}

function readGenera(lines: Line[]): Map<string, Kin> {
  const genera = new Map<string, Kin>();
  let above: Line | undefined;
  for (const line of lines) {
    if (line.kind !== 'indented') {
      above = line;
      continue;
    }
    const family = above ?? line.fail('no family above it');
    for (const genus of listOf(line.subject)) {
      if (genera.has(genus)) line.fail(`${genus} a second time`);
      genera.set(genus, { family: family.subject, values: inherited({ ...family.values, ...line.values }) });
    }
  }
  return genera;
}

function readPlants(lines: Line[], genera: ReadonlyMap<string, Kin>): StarterRow[] {
  let usual: Values = {};
  let crop: Crop | undefined;
  return lines.flatMap((line) => {
    if (line.kind === 'heading') {
      usual = inherited(line.values);
      crop = undefined;
      return [];
    }
    if (line.kind === 'indented') {
      const above = crop ?? line.fail('no plant above it');
      return listOf(line.subject).map((cultivar) => rowOf(cultivarOf(above, cultivar, line.values), line));
    }
    const name = parseBotanicalName(line.subject, { trusted: true }) ?? line.fail('no botanical name');
    if (name.remainder) line.fail(`"${name.remainder}" after its name`);
    const genus = genera.get(name.genus) ?? line.fail(`the genus ${name.genus}, which ${FAMILIES_FILE} lacks`);
    crop = { name, family: genus.family, values: { ...usual, ...genus.values, ...line.values } };
    return [rowOf(crop, line)];
  });
}

/** `Courgette 'Defender'` is also `Zucchini 'Defender'`; a pumpkin of the same species is not. */
function cultivarOf({ name, family, values }: Crop, cultivar: string, own: Values): Crop {
  const withCultivar = (names: string | undefined): string[] => listOf(names).map((each) => `${each} '${cultivar}'`);
  const [commonName = '', ...otherNames] = withCultivar(own.crop ?? `${values.name ?? ''}; ${values.also ?? ''}`);
  return {
    name: { ...name, cultivar },
    family,
    values: {
      ...inherited(values),
      name: commonName,
      ...own,
      also: [own.also, ...otherNames].join(';'),
      synonyms: [own.synonyms, ...withCultivar(values.synonyms)].join(';'),
    },
  };
}

function rowOf({ name, family, values }: Crop, { fail }: Line): StarterRow {
  const coded = <V>(codes: Record<string, V>, cell: string | undefined): V | null =>
    cell ? (codes[cell] ?? fail(`the unknown value "${cell}"`)) : null;
  const whole = (cell: string | undefined): number | null =>
    cell ? Number(/^[1-9]\d*$/.exec(cell)?.[0] ?? fail(`"${cell}" where a whole number belongs`)) : null;
  const botanicalName = formatName(name);
  return {
    key: foldText(botanicalName),
    taxon: { genus: name.genus, species: name.species, family },
    details: {
      subspecies: name.subspecies ?? null,
      cultivarName: name.cultivar ?? null,
      primaryCommonName: values.name || botanicalName,
      alternativeNames: listOf(values.also),
      synonyms: listOf(values.synonyms),
      plantType: values.type || null,
      category: [...listOf(values.category), ...listOf(values.traits)].join(', ') || null,
      growthPattern: coded(PATTERNS, values.pattern),
      tags: listOf(values.tags).flatMap((tag) => coded(TAGS, tag) ?? []),
      popularity: whole(values.popularity) ?? 1,
      light: coded(LIGHTS, values.light),
      waterEveryDays: whole(values.water),
      toxicToPets: coded(TOXICITIES, values.pets),
      toxicToPeople: coded(TOXICITIES, values.people),
    },
  };
}
