#!/usr/bin/env node
// Checks the catalogue's crops against the GROW Edible Plant Database.
// Usage, after `npm run build`: node scripts/check-crops.mjs FILE.csv.gz
import { parse } from 'csv-parse/sync';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { gunzipSync } from 'node:zlib';

const load = createRequire(import.meta.url);
/** @type {{ readCrops: () => { botanicalName: string, values: Record<string, unknown> }[] }} */
const { readCrops } = load('../backend/dist/modules/crops/crop-catalogue.js');

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

/**
 * A spreadsheet has turned some of the ranges into dates, such as `24-Apr` for 4-24. `60-` has no upper end.
 * @param {string} cell
 * @returns {[number, number] | undefined}
 */
function rangeOf(cell) {
  const ends = cell.split('-').flatMap((end) => Number(end) || MONTHS.indexOf(end) + 1 || []);
  return ends.length === 0 ? undefined : [Math.min(...ends), cell.endsWith('-') ? Infinity : Math.max(...ends)];
}

/**
 * `Brassica oleracea (Italica group)` and `Brassica oleracea var. italica` give the same.
 * @param {string} name
 * @returns {string}
 */
const keyOf = (name) =>
  name
    .toLowerCase()
    .replace(/[()]|\b(?:var|subsp)\.|group/g, ' ')
    .trim()
    .replace(/\s+/g, ' ');

/** @typedef {(theirs: Record<string, string>, ours: Record<string, unknown>) => boolean | undefined} Agreement */

/**
 * @param {string} column
 * @param {string} value
 * @param {(range: [number, number]) => [number, number]} widen
 * @returns {Agreement}
 */
const near = (column, value, widen) => (theirs, ours) => {
  const range = rangeOf(theirs[column] ?? '');
  return range && Number(ours[value]) >= widen(range)[0] && Number(ours[value]) <= widen(range)[1];
};

/** @type {Record<string, Agreement>} */
const AGREEMENTS = {
  'Days to germination, within 5 days': near('days_germination', 'daysToGermination', ([a, b]) => [a - 5, b + 5]),
  'Days to harvest, within their range': near('days_harvest', 'daysToHarvest', (range) => range),
  'Days to harvest, within 20% of it': near('days_harvest', 'daysToHarvest', ([a, b]) => [a * 0.8, b * 1.2]),
  'Tender or not': (theirs, ours) => /tender/i.test(theirs['temperature_class'] ?? '') === ours['isTender'],
};

const crops = new Map(
  readCrops()
    .toReversed()
    .map(({ botanicalName, values }) => [keyOf(botanicalName), values]),
);
/** @type {Record<string, string>[]} */
const rows = parse(gunzipSync(readFileSync(process.argv[2] ?? '')), { columns: true });

for (const [title, agrees] of Object.entries(AGREEMENTS)) {
  const compared = rows.flatMap((row) => {
    const ours = crops.get(keyOf(row['taxonomic_name'] ?? ''));
    const verdict = ours && agrees(row, ours);
    return verdict === undefined ? [] : [{ name: row['common_name'], verdict }];
  });
  const differing = compared.filter(({ verdict }) => !verdict).map(({ name }) => name);
  console.log(`${title}: ${compared.length - differing.length} of ${compared.length}. Not: ${differing.join(', ')}`);
}
