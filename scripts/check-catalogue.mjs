#!/usr/bin/env node
// Checks the starter catalogue's species and families against Kew's checklist, USDA PLANTS and NCBI Taxonomy.
// Usage, after `npm run build`: node scripts/check-catalogue.mjs [checklist folder]
import { parse } from 'csv-parse/sync';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const LEAST_SHARE = 0.99;

/** Each checklist, with its columns of names. A cell may hold several, between bars. */
const CHECKLISTS = {
  'wcvp-names.csv.gz': ['name'],
  'usda-plants-traits.csv.gz': ['scientific_name'],
  'usda-plants-synonyms.csv.gz': ['taxon'],
  'ncbi-vascular-plants.tsv.gz': ['name_2013', 'synonyms_2013', 'names_added_by_2022'],
};

/**
 * @param {string} path
 * @returns {Record<string, string | undefined>[]}
 */
function readTable(path) {
  const dialect = path.endsWith('.tsv.gz') ? { delimiter: '\t', quote: false } : {};
  return parse(gunzipSync(readFileSync(path)), { ...dialect, columns: true, relax_column_count: true });
}

/**
 * Reduces a name to its genus and any epithet. Hybrid signs, authors and lower ranks are dropped.
 * @param {string} name
 * @returns {{ genus: string, species: string }}
 */
function reduce(name) {
  const unsigned = name.replace(/×|(?:^| )x /g, ' ').trim();
  const [genus = '', epithet = ''] = unsigned.split(/\s+/);
  return { genus, species: /^[a-z][a-z-]+$/.test(epithet) ? `${genus} ${epithet}` : '' };
}

/**
 * Collects every `Genus epithet` and `Genus: Family` that the checklists know.
 * @param {string} folder
 * @returns {Set<string>}
 */
function loadChecklists(folder) {
  const known = new Set();
  for (const [file, columns] of Object.entries(CHECKLISTS)) {
    for (const row of readTable(join(folder, file))) {
      for (const name of columns.flatMap((column) => row[column]?.split('|') ?? [])) {
        const { genus, species } = reduce(name);
        known.add(species).add(`${genus}: ${row.family}`);
      }
    }
  }
  return known;
}

/**
 * Prints how many of the claims are known, and lists the others.
 * @param {string} label
 * @param {string[]} claims
 * @param {Set<string>} known
 * @returns {number} The share that is known.
 */
function report(label, claims, known) {
  const distinct = [...new Set(claims)].filter(Boolean).sort();
  const unknown = distinct.filter((claim) => !known.has(claim));
  const confirmed = distinct.length - unknown.length;
  const share = confirmed / distinct.length;
  console.log(`\n${label} confirmed: ${confirmed} of ${distinct.length} (${(100 * share).toFixed(1)}%)`);
  for (const claim of unknown) console.log(`  ${claim}`);
  return share;
}

/**
 * @param {string} folder
 * @returns {Promise<number>} The exit code.
 */
async function main(folder) {
  if (!existsSync(folder)) {
    console.log(`No checklists at ${folder}; catalogue check skipped.`);
    return 0;
  }
  const missing = Object.keys(CHECKLISTS).find((file) => !existsSync(join(folder, file)));
  if (missing) {
    console.error(`${missing} is missing from ${folder}.`);
    return 1;
  }

  const { bundledFiles, readStarterFiles } = createRequire(ROOT)('./backend/dist/modules/taxonomy/starter-file.js');
  /** @type {Array<{ taxon: { genus: string, species: string, family: string }, details: { cultivarName: unknown } }>} */
  const rows = readStarterFiles(await bundledFiles());
  const names = rows.map(({ taxon }) => ({ ...reduce(`${taxon.genus} ${taxon.species}`), family: taxon.family }));
  const known = loadChecklists(folder);

  console.log(
    `Varieties: ${rows.length}, of which cultivars: ${rows.filter((row) => row.details.cultivarName).length}`,
  );
  const species = names.map((name) => name.species);
  const families = names.map(({ genus, family }) => `${genus}: ${family}`);
  const share = report('Species', species, known);
  report('Families of genera', families, known);
  return share < LEAST_SHARE ? 1 : 0;
}

process.exitCode = await main(resolve(process.argv[2] ?? join(ROOT, '../shared/data/checklists')));
