#!/usr/bin/env node
// Compares the catalogue's names in other languages with DAISIE's vernacular names.
// Usage, after `npm run build`: node scripts/check-common-names.mjs FILE.csv.gz
import { parse } from 'csv-parse/sync';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { gunzipSync } from 'node:zlib';

const load = createRequire(import.meta.url);
/** @type {{ readLocalNames: () => { botanicalName: string, names: Record<string, string[]> }[] }} */
const { readLocalNames } = load('../backend/dist/modules/taxonomy/local-names.js');
/** @type {{ wordsOf: (text: string) => string[] }} */
const { wordsOf } = load('../backend/dist/modules/taxonomy/search-terms.js');

/** @param {string} name */
const lettersOf = (name) => wordsOf(name.replace('×', '')).join('');

const [file] = process.argv.slice(2);
if (!file) {
  console.error('Usage: node scripts/check-common-names.mjs FILE.csv.gz');
  process.exit(2);
}

/** @type {{ name: string, language: string, vernacular: string }[]} */
const rows = parse(gunzipSync(readFileSync(file)), { columns: true });
/** @type {Map<string, string[]>} */
const listed = new Map();
for (const { name, language, vernacular } of rows) {
  const key = `${language} ${lettersOf(name)}`;
  listed.set(key, [...(listed.get(key) ?? []), ...vernacular.split(/[,;]/).filter(lettersOf)]);
}

const lines = readLocalNames();
for (const language of Object.keys(lines[0]?.names ?? {})) {
  const counts = { named: 0, compared: 0, same: 0, within: 0 };
  for (const { botanicalName, names } of lines) {
    const ours = names[language] ?? [];
    if (ours.length === 0) continue;
    counts.named++;
    const theirs = listed.get(`${language} ${lettersOf(botanicalName)}`);
    if (!theirs) continue;
    counts.compared++;
    const pairs = ours.flatMap((our) => theirs.map((their) => ({ a: lettersOf(our), b: lettersOf(their) })));
    if (pairs.some(({ a, b }) => a === b)) counts.same++;
    else if (pairs.some(({ a, b }) => a.includes(b) || b.includes(a))) counts.within++;
    else console.log(`  ${language} ${botanicalName}: ${ours.join('; ')} / ${theirs.join('; ')}`);
  }
  console.log(language, counts);
}
