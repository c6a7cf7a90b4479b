import { readFileSync } from 'node:fs';
import path from 'node:path';
import { ENGLISH, type Language } from '../../contract/languages';
import { PACKAGE_ROOT } from '../../platform/package-info';
import { listOf } from './starter-lines';
import type { PlantVariety } from './variety.entity';

const LOCAL_NAMES_FILE = path.join(PACKAGE_ROOT, 'backend/data/common-names.txt');

export interface LocalNames {
  botanicalName: string;
  english: string;
  /** By language. The first of each is the one shown. */
  names: Record<string, string[]>;
}

/** The first line names the columns. */
export function readLocalNames(): LocalNames[] {
  const [[, , ...languages] = [], ...lines] = readFileSync(LOCAL_NAMES_FILE, 'utf8')
    .split('\n')
    .filter((line) => line.trim() && !line.startsWith('#'))
    .map((line) => line.split('|').map((cell) => cell.trim()));
  return lines.map(([botanicalName = '', english = '', ...cells]) => ({
    botanicalName,
    english,
    names: Object.fromEntries(languages.map((language, at) => [language, listOf(cells[at])])),
  }));
}

/** It is the English name that is translated, so a variety that someone has renamed goes by their name for it. */
export interface Called {
  genus: string;
  commonName: string;
  cultivar?: string | null;
}

type Named = Pick<PlantVariety, 'species' | 'primaryCommonName' | 'cultivarName'>;

export const calledOf = ({ species, primaryCommonName, cultivarName }: Named): Called => ({
  genus: species.genus.name,
  commonName: primaryCommonName,
  cultivar: cultivarName,
});

const keyOf = (botanicalName: string, english: string): string => `${/\p{L}+/u.exec(botanicalName)?.[0]}|${english}`;

/** The end of `Tomato 'Roma'`, which is the same in every language. */
const cultivarPart = ({ commonName, cultivar }: Called): string =>
  cultivar && commonName.endsWith(` '${cultivar}'`) ? ` '${cultivar}'` : '';

let known: Map<string, LocalNames['names']> | undefined;

function namesOf(called: Called): LocalNames['names'] {
  known ??= new Map(
    readLocalNames().map(({ botanicalName, english, names }) => [keyOf(botanicalName, english), names]),
  );
  const { genus, commonName } = called;
  return known.get(keyOf(genus, commonName.slice(0, commonName.length - cultivarPart(called).length))) ?? {};
}

/** In every language but English, and without the cultivar. */
export const allLocalNames = (called: Called): string[] => [...new Set(Object.values(namesOf(called)).flat())];

/** The name to show, and then its others. There are none in English, or where the language has no name for it. */
export const localNamesIn = (language: Language, called: Called): string[] =>
  language === ENGLISH ? [] : (namesOf(called)[language] ?? []).map((name) => name + cultivarPart(called));

export const commonNameIn = (language: Language, called: Called): string =>
  localNamesIn(language, called)[0] ?? called.commonName;
