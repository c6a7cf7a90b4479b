#!/usr/bin/env node
// Checks the starter catalogue's species names and families against USDA PLANTS and NCBI Taxonomy.
// Usage: node scripts/check-catalogue.mjs [checklist folder]
// Neither checklist is complete, so an unknown name is listed for review and is not a failure.
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const FILES = {
  traits: 'usda-plants-traits.csv.gz',
  synonyms: 'usda-plants-synonyms.csv.gz',
  ncbi: 'ncbi-vascular-plants.tsv.gz',
};

/**
 * Splits one line of CSV. No field in the checklists spans lines.
 * @param {string} line
 * @returns {string[]}
 */
function splitCsv(line) {
  const fields = [];
  for (const match of `,${line}`.matchAll(/,(?:"((?:[^"]|"")*)"|([^,]*))/g)) {
    fields.push(match[1]?.replaceAll('""', '"') ?? match[2] ?? '');
  }
  return fields;
}

/**
 * Reads a CSV or TSV file, gzipped or not, into records keyed by its header.
 * @param {string} path
 * @returns {Record<string, string>[]}
 */
function readTable(path) {
  const bytes = readFileSync(path);
  const text = (path.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString('utf8');
  const isCsv = path.endsWith('.csv.gz');
  const records = [];
  let header;
  for (const line of text.split(/\r?\n/)) {
    if (line === '' || line.startsWith('#')) continue;
    const fields = isCsv ? splitCsv(line) : line.split('\t');
    if (!header) {
      header = fields;
      continue;
    }
    /** @type {Record<string, string>} */
    const record = {};
    for (const [index, column] of header.entries()) record[column] = fields[index] ?? '';
    records.push(record);
  }
  return records;
}

/**
 * Reduces a name to "Genus epithet", or to "Genus" when it names no species.
 * Hybrid signs, authors, lower ranks and cultivars are dropped.
 * @param {string} name
 * @returns {string}
 */
function speciesOf(name) {
  const unsigned = name.replace(/×|(?:^| )x /g, ' ').trim();
  const [genus = '', epithet = ''] = unsigned.split(/\s+/);
  return /^[a-z][a-z-]+$/.test(epithet) ? `${genus} ${epithet}` : genus;
}

/**
 * @param {string} name
 * @returns {string}
 */
function genusOf(name) {
  return speciesOf(name).split(' ')[0] ?? '';
}

/**
 * Collects every species and genus the checklists know, and the families they give each genus.
 * @param {string} folder
 * @returns {{ names: Set<string>, families: Map<string, Set<string>> }}
 */
function loadChecklists(folder) {
  const names = new Set();
  const families = new Map();

  /**
   * @param {string | undefined} name
   * @param {string} [family]
   * @returns {void}
   */
  function add(name, family) {
    if (!name) return;
    const genus = genusOf(name);
    names.add(speciesOf(name)).add(genus);
    if (family) families.set(genus, (families.get(genus) ?? new Set()).add(family));
  }

  for (const row of readTable(join(folder, FILES.traits))) add(row.scientific_name, row.family);
  for (const row of readTable(join(folder, FILES.synonyms))) add(row.taxon);
  for (const row of readTable(join(folder, FILES.ncbi))) {
    add(row.name_2013, row.family);
    for (const name of row.synonyms_2013?.split('|') ?? []) add(name);
    for (const name of row.names_added_by_2022?.split('|') ?? []) add(name, row.family);
  }
  return { names, families };
}

/**
 * @param {string} label
 * @param {number} part
 * @param {number} whole
 * @returns {void}
 */
function printShare(label, part, whole) {
  console.log(`${label}: ${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`);
}

/**
 * @param {string} heading
 * @param {string[]} items
 * @returns {void}
 */
function printList(heading, items) {
  console.log(`\n${heading} (${items.length})`);
  for (const item of [...items].sort()) console.log(`  ${item}`);
}

/**
 * @param {string} folder
 * @returns {number} The exit code.
 */
function main(folder) {
  if (!existsSync(folder)) {
    console.log(`No checklists at ${folder}; catalogue check skipped.`);
    return 0;
  }
  for (const file of Object.values(FILES)) {
    if (existsSync(join(folder, file))) continue;
    console.error(`${file} is missing from ${folder}.`);
    return 1;
  }

  const { names, families } = loadChecklists(folder);
  const rows = readTable(join(ROOT, 'backend/data/starter-catalogue.tsv'));
  const species = new Map();
  const genera = new Map();
  for (const row of rows) {
    const name = speciesOf(row.name ?? '');
    const genus = genusOf(row.name ?? '');
    if (name !== genus && !species.has(name)) species.set(name, row);
    if (genera.has(genus) && genera.get(genus) !== row.family) {
      console.error(`${genus} is in both ${genera.get(genus)} and ${row.family}.`);
      return 1;
    }
    genera.set(genus, row.family);
  }

  const unknown = [];
  for (const [name, row] of species) {
    if (names.has(name)) continue;
    let note = '';
    for (const synonym of row.synonyms.split('|')) {
      const older = speciesOf(synonym);
      if (older.includes(' ') && names.has(older)) note ||= ` (known as ${synonym})`;
    }
    unknown.push(name + note);
  }

  const unconfirmed = [];
  for (const [genus, family] of genera) {
    const listed = families.get(genus);
    if (listed?.has(family)) continue;
    const theirs = listed ? [...listed].join(', ') : 'none';
    unconfirmed.push(`${genus}: ${family} (checklists: ${theirs})`);
  }

  console.log(`Catalogue rows: ${rows.length}`);
  printShare('Species names confirmed', species.size - unknown.length, species.size);
  printShare('Genera with family confirmed', genera.size - unconfirmed.length, genera.size);
  printList('Unknown species names', unknown);
  printList('Unconfirmed families', unconfirmed);
  return 0;
}

process.exitCode = main(resolve(process.argv[2] ?? join(ROOT, '../shared/data/checklists')));
